import './treehouse.css';
import type { JSX } from 'preact';
import { Layer } from '../../art/draw.tsx';
import * as things from './playthings.tsx';
import * as rooms from './rooms.tsx';
import { deck, Resident, tree } from './tree.tsx';

/** From back to front. A number is the place in the trail of the stop that builds it. */
const LAYERS: readonly (JSX.Element | [piece: number, JSX.Element, plan?: string])[] = [
  [20, things.rainbow],
  [16, things.kite],
  tree,
  [10, things.flowers],
  [15, things.flag],
  [11, rooms.lookout],
  [7, rooms.hut, rooms.plans.hut],
  [8, things.hammock],
  [14, rooms.tower, rooms.plans.tower],
  [0, rooms.cabin, rooms.plans.cabin],
  [18, rooms.door],
  [6, rooms.slide],
  [1, rooms.ladder],
  deck,
  [17, things.telescope],
  [3, rooms.railing],
  [9, things.lanterns],
  [5, things.basket],
  [4, things.bunting],
  [2, things.swing],
  [13, rooms.raft],
  [12, things.toucan],
  [19, things.jaguarCub],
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
