import type { ComponentChildren, ComponentProps, JSX } from 'preact';
import { Icon } from '../../controls/Icon.tsx';
import type { BoardWords } from '../words.ts';
import type { Hands } from './useHands.ts';

interface ToolProps {
  icon: ComponentProps<typeof Icon>['name'];
  /** It stays in the tab order when there is nothing for it to do. */
  idle?: boolean;
  onClick(): void;
  children: ComponentChildren;
}

export function Tool({ icon, idle, onClick, children }: ToolProps): JSX.Element {
  return (
    <button type="button" class="button gm-tool" aria-disabled={idle} onClick={onClick}>
      <Icon name={icon} />
      {children}
    </button>
  );
}

export function UndoAndClear({ hands, words }: { hands: Hands; words: BoardWords }): JSX.Element {
  return (
    <>
      <span class="gm-repeatable" data-repeatable>
        <Tool icon="undo" idle={!hands.canUndo} onClick={hands.undo}>
          {words.undo}
        </Tool>
      </span>
      <Tool icon="cross" idle={!hands.canClear} onClick={hands.clear}>
        {words.clear}
      </Tool>
    </>
  );
}
