import './treehouse.css';
import type { JSX } from 'preact';
import { Layer } from '../../art/draw.tsx';
import * as things from './playthings.tsx';
import * as rooms from './rooms.tsx';
import { deck, Resident, tree } from './tree.tsx';

/** From back to front. A number is a piece: three to a skill, the easiest first. */
const LAYERS: readonly (JSX.Element | [piece: number, JSX.Element, plan?: string])[] = [
  [20, things.rainbow],
  [8, things.kite],
  tree,
  [10, things.flowers],
  [5, things.flag],
  [13, rooms.lookout],
  [1, rooms.hut, rooms.plans.hut],
  [4, things.hammock],
  [2, rooms.tower, rooms.plans.tower],
  [0, rooms.cabin, rooms.plans.cabin],
  [14, rooms.door],
  [18, rooms.slide],
  [3, rooms.ladder],
  deck,
  [11, things.telescope],
  [9, rooms.railing],
  [7, things.lanterns],
  [15, things.basket],
  [12, things.bunting],
  [6, things.swing],
  [19, rooms.raft],
  [16, things.toucan],
  [17, things.jaguarCub],
  <Resident key="builder" x={172} y={372} size={0.5} pose="wave" mood="eager" />,
];

export function Treehouse({ pieces, newest }: { pieces: readonly number[]; newest?: number }): JSX.Element {
  return (
    <Layer box="0 0 600 640" class="sp-treehouse" fit="xMidYMax meet">
      {LAYERS.map((layer) => {
        if (!Array.isArray(layer)) return layer;
        const [piece, picture, plan] = layer;
        if (!pieces.includes(piece) && piece !== newest) return plan && <path key={plan} d={plan} class="sp-plan" />;
        return (
          <g key={piece} data-piece={piece} class={piece === newest ? 'sp-newest' : undefined}>
            {picture}
          </g>
        );
      })}
    </Layer>
  );
}
