import './board.css';
import { type Signal, useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { BOARD_SIZE, hasPoint, type Point } from '../../rules/board.ts';
import { clump, Layer, scatter, times } from '../art/draw.tsx';
import { Blossom } from '../art/plants.tsx';
import { Trees } from '../art/Trees.tsx';
import type { BoardWords } from '../words.ts';
import type { Feeling } from './feelings.ts';
import { Perched } from './Perched.tsx';
import { onTree, PLOT } from './spots.ts';
import { TreeGrid } from './TreeGrid.tsx';
import type { Hands } from './useHands.ts';

/** Bushes all round the clearing, `out` beyond the outermost trees. */
function hedge(out: number, seed: number): string {
  const bushes = times(11, (index) => {
    const place = index * 104 - 30;
    const bush = clump(62 + scatter(index + seed) * 22, 62, 8, index + seed);
    return `M${place} ${-out}${bush}M${place} ${1050 + out}${bush}M${-24 - out} ${place}${bush}M${1000 + out} ${place}${bush}`;
  });
  return `${bushes.join('')}M-40-20H1020V1070H-40z`;
}

const BLOSSOMS = [
  [-96, -62],
  [-58, -88],
  [1078, -56],
  [1096, 240],
  [1090, 760],
  [1090, 1010],
  [-126, 1090],
];

const forest = (
  <Layer box={PLOT} class="gm-forest">
    <radialGradient id="gm-glade">
      <stop stop-color="#1b6a58" />
      <stop offset="1" stop-color="#124b46" />
    </radialGradient>
    <path d={hedge(62, 40)} fill="#58b872" />
    <path d={hedge(46, 20)} fill="#278560" />
    <path d={hedge(26, 0)} fill="#124b46" />
    <circle cx="500" cy="500" r="560" fill="url(#gm-glade)" />
    <Trees look="green" />
    {BLOSSOMS.map(([x = 0, y = 0], index) => (
      <Blossom key={index} x={x} y={y} color={index % 2 ? '#fff6df' : '#ff6b93'} />
    ))}
    <g class="gm-axes">
      {times(BOARD_SIZE, (index) => (
        <g key={index}>
          <text x={index * 100} y={1088}>
            {index}
          </text>
          <text x={-82} y={1000 - index * 100}>
            {index}
          </text>
        </g>
      ))}
    </g>
  </Layer>
);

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
  /** Drawn between the trees and the monkeys. */
  under?: ComponentChildren;
  /** Drawn over the monkeys. */
  over?: ComponentChildren;
}

export function Board({ hands, words, feeling, locked = false, bare, under, over }: BoardProps): JSX.Element {
  const pointed = useSignal<Point>();
  return (
    <div class="gm-board">
      <div class="gm-plot" ref={hands.drag.plot}>
        {forest}
        {under}
        {!locked && <Aim hands={hands} pointed={pointed} />}
        {hands.monkeys.map((monkey) => (
          <Perched
            key={`${monkey.seat} ${monkey.x} ${monkey.y}`}
            monkey={monkey}
            hands={hands}
            feeling={feeling}
            bare={bare}
          />
        ))}
        {over}
        <TreeGrid hands={hands} words={words} locked={locked} onPoint={(tree) => (pointed.value = tree)} />
      </div>
    </div>
  );
}
