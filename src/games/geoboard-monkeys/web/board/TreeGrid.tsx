import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { hasRing } from '../../../../web/ui/focus-ring.ts';
import { BOARD_SIZE, hasPoint, type Point, samePoint } from '../../rules/board.ts';
import { times } from '../art/draw.tsx';
import type { BoardWords } from '../words.ts';
import { freeSeat } from './placement.ts';
import { clamp } from './spots.ts';
import type { Hands } from './useHands.ts';

const LAST = BOARD_SIZE - 1;

const STEPS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
  Home: { x: -LAST, y: 0 },
  End: { x: LAST, y: 0 },
  PageUp: { x: 0, y: LAST },
  PageDown: { x: 0, y: -LAST },
};

function treeOf(event: Event): Point | undefined {
  const { x, y } = (event.target as HTMLElement).dataset;
  return x && y ? { x: Number(x), y: Number(y) } : undefined;
}

interface Props {
  hands: Hands;
  words: BoardWords;
  /** The round is over, and the monkeys stay as they are. */
  locked: boolean;
  /** The tree under the mouse or the keyboard's focus. */
  onPoint(tree: Point | undefined): void;
}

/** The 121 unseen buttons over the painted trees. One of them is in the tab order, and the arrows move it. */
export function TreeGrid({ hands, words, locked, onPoint }: Props): JSX.Element {
  const { monkeys, troop, drag } = hands;
  const { size = BOARD_SIZE } = troop;
  const middle = (size - 1) / 2;
  const cursor = useRef({ x: middle, y: middle });
  const buttonAt = ({ x, y }: Point) => drag.plot.current?.querySelector<HTMLElement>(`[data-x="${x}"][data-y="${y}"]`);

  function onPointerDown(event: PointerEvent): void {
    const tree = treeOf(event);
    const there = tree && monkeys.find((monkey) => samePoint(monkey, tree));
    const stuck = locked || !tree || hasPoint(troop.pinned, tree);
    // Sliding from an empty tree carries a new monkey, so a finger can correct its aim before it lets go.
    drag.begin(event, stuck ? undefined : (there?.seat ?? freeSeat(monkeys, troop, hands.chosen)));
  }

  function onClick(event: MouseEvent): void {
    const tree = treeOf(event);
    if (!tree || drag.owns(event)) return;
    if (locked) hands.refuse(words.cannot.locked);
    else hands.pressTree(tree);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const onBoard = (value: number): number => clamp(0, value, size - 1);
    buttonAt({ x: onBoard(cursor.current.x + step.x), y: onBoard(cursor.current.y + step.y) })?.focus();
  }

  // The tab stop moves without a render, which would compare all 121 trees for each arrow key.
  function onFocusIn(event: FocusEvent): void {
    const tree = treeOf(event);
    const button = event.target as HTMLElement;
    if (!tree) return;
    buttonAt(cursor.current)?.setAttribute('tabindex', '-1');
    button.tabIndex = 0;
    cursor.current = tree;
    if (hasRing(button)) onPoint(tree);
  }

  const rows = times(size, (row) => {
    const y = size - 1 - row;
    const holds = times(size, (x) =>
      hasPoint(troop.pinned, { x, y }) ? 'pinned' : hasPoint(monkeys, { x, y }) ? 'monkey' : 'empty',
    );
    const takesFocus = !locked && y === middle;
    return useMemo(
      () => (
        <tr key={y}>
          {holds.map((what, x) => (
            <td key={x}>
              <button
                type="button"
                data-x={x}
                data-y={y}
                data-autofocus={(takesFocus && x === middle) || undefined}
                tabIndex={samePoint({ x, y }, cursor.current) ? 0 : -1}
                aria-label={words.tree({ x, y }, what)}
              />
            </td>
          ))}
        </tr>
      ),
      [holds.join(), words, takesFocus],
    );
  });

  return (
    <table
      // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a table is ARIA's own markup for a grid
      role="grid"
      class="gm-grid"
      aria-label={words.trees}
      onPointerDown={onPointerDown}
      onTouchMove={drag.stopFling}
      onClick={onClick}
      onKeyDown={onKeyDown}
      onFocusIn={onFocusIn}
      onFocusOut={({ currentTarget, relatedTarget }) =>
        currentTarget.contains(relatedTarget as Node) || onPoint(undefined)
      }
      onPointerOver={(event) => event.pointerType === 'mouse' && onPoint(treeOf(event))}
      onPointerLeave={() => onPoint(undefined)}
    >
      <tbody>{rows}</tbody>
    </table>
  );
}
