import './board.css';
import { type Signal, useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { hasPoint, type Point } from '../../rules/board.ts';
import { Glade } from '../art/Glade.tsx';
import type { BoardWords } from '../words.ts';
import type { Feeling } from './feelings.ts';
import { Perched } from './Perched.tsx';
import { awayFrom, onTree, PLOT } from './spots.ts';
import { TreeGrid } from './TreeGrid.tsx';
import type { Hands } from './useHands.ts';

const glade = <Glade box={PLOT} />;

/** Lights a tree, its row and its column, and the two numbers that name it. */
function Aim({ hands, pointed }: { hands: Hands; pointed: Signal<Point | undefined> }): JSX.Element {
  const held = hands.drag.held.value;
  const tree = held ? hands.drag.target.value : pointed.value;
  const taken =
    held &&
    tree &&
    hasPoint(
      hands.monkeys.filter(({ seat }) => seat !== held.seat),
      tree,
    );
  const look = held ? `gm-aiming ${held.byTouch ? 'gm-by-touch' : ''} ${taken ? 'gm-taken' : ''}` : '';
  return (
    <div class={`gm-aim ${look}`} style={tree && onTree(tree)} hidden={!tree} aria-hidden="true">
      <span class="gm-row">
        <b>{tree?.y ?? ''}</b>
      </span>
      <span class="gm-column">
        <b>{tree?.x ?? ''}</b>
      </span>
      <span class="gm-ring" />
    </div>
  );
}

export interface BoardProps {
  hands: Hands;
  words: BoardWords;
  feeling: Feeling;
  locked?: boolean;
  /** The tree whose monkey the eagle has just taken. */
  bare?: Point;
  /** The shape that is drawn, if any. Its monkeys step outside it, to leave its corners clear. */
  outline?: readonly Point[];
  /** The trees and what they stand on, for a smaller board. */
  ground?: ComponentChildren;
  /** Drawn between the trees and the monkeys. */
  under?: ComponentChildren;
  /** Drawn over the monkeys. */
  over?: ComponentChildren;
}

export function Board({
  hands,
  words,
  feeling,
  locked = false,
  bare,
  outline = [],
  ground = glade,
  under,
  over,
}: BoardProps): JSX.Element {
  const pointed = useSignal<Point>();
  return (
    <div class="gm-board">
      <div class="gm-plot" ref={hands.drag.plot}>
        {ground}
        {under}
        {!locked && <Aim hands={hands} pointed={pointed} />}
        <TreeGrid hands={hands} words={words} locked={locked} onPoint={(tree) => (pointed.value = tree)} />
        {hands.monkeys.map((monkey) => (
          <Perched
            key={`${monkey.seat} ${monkey.x} ${monkey.y}`}
            monkey={monkey}
            hands={hands}
            feeling={feeling}
            away={awayFrom(outline, monkey)}
            locked={locked}
            bare={bare}
          />
        ))}
        {over}
      </div>
    </div>
  );
}
