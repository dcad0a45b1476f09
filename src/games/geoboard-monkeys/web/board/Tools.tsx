import type { ComponentChildren, ComponentProps, JSX } from 'preact';
import { Icon } from '../../../../web/ui/Icon.tsx';
import type { BoardWords } from '../words.ts';
import type { Hands } from './useHands.ts';

interface ToolProps {
  icon: ComponentProps<typeof Icon>['name'];
  /** It stays in the tab order when there is nothing for it to do. */
  idle?: boolean;
  /** A quick second press counts too. */
  repeatable?: true;
  /** Pressing it costs something. */
  once?: true;
  onClick(): void;
  children: ComponentChildren;
}

export function Tool({ icon, idle, repeatable, once, onClick, children }: ToolProps): JSX.Element {
  return (
    <button
      type="button"
      class="button gm-tool"
      aria-disabled={idle}
      data-repeatable={repeatable}
      data-once={once}
      onClick={onClick}
    >
      <Icon name={icon} />
      {children}
    </button>
  );
}

export function UndoAndClear({ hands, words }: { hands: Hands; words: BoardWords }): JSX.Element {
  return (
    <>
      <Tool icon="undo" idle={!hands.canUndo} repeatable onClick={hands.undo}>
        {words.undo}
      </Tool>
      <Tool icon="cross" idle={!hands.canClear} onClick={hands.clear}>
        {words.clear}
      </Tool>
    </>
  );
}
