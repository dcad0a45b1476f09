import type { JSX } from 'preact';
import type { Point } from '../../../rules/board.ts';
import { centerOf, nearest, turn } from '../../../rules/geometry.ts';
import { At, INK, Layer, Line, Oval } from '../../art/draw.tsx';
import { along, heading, onTree } from '../../board/spots.ts';

const BOX = '-100 -100 200 200';

const wing = (fill: string): JSX.Element => (
  <>
    <path
      d="M0-6C16-62 66-84 88-66 98-34 76-6 44 2 78 18 74 62 46 70 20 68 6 40 0 14z"
      fill={fill}
      stroke="#fffdf6"
      stroke-width="6"
    />
    <Oval x={58} y={-42} r={15} fill="#fffdf6" />
    <Oval x={40} y={40} r={9} fill="#fffdf6" />
  </>
);

/** It sits on the river and folds one wing onto the other, which shows what a reflection is without a word. */
export function Butterfly({ line, figure }: { line: [Point, Point]; figure: readonly Point[] }): JSX.Element {
  const [from, to] = nearest(figure, line[0]) > nearest(figure, line[1]) ? line : [line[1], line[0]];
  // The orange wing lies on the orange shape's bank.
  const scale = `${Math.sign(turn(from, to, centerOf(figure)))} 1`;
  const style = { scale, ...onTree(along({ from, to }, 0.09)), rotate: `${heading(from, to) + 90}deg` };
  return (
    <span class="gm-at gm-butterfly" style={style}>
      <Layer box={BOX}>
        <At flip>{wing('#ff9d3c')}</At>
      </Layer>
      <Layer box={BOX} class="gm-folding-wing">
        {wing('#8a68ee')}
      </Layer>
      <Layer box={BOX}>
        <Line d="M0-26v66" color={INK} width={14} />
        <Line d="M-18-66q14 6 18 34 4-28 18-34" color={INK} width={4} />
      </Layer>
    </span>
  );
}
