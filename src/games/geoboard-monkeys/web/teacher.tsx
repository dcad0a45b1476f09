import type { JSX } from 'preact';
import type { Teller } from '../../../web/ui/screens.ts';
import { BOARD_SIZE, hasPoint, type Point, trees } from '../rules/board.ts';
import type { Figure, Side } from '../rules/figure.ts';
import { around, distance, signedDoubleArea } from '../rules/geometry.ts';
import type { GeoboardTypes } from '../rules/types.ts';
import type { GeoboardWords } from '../words/en/game.ts';
import type { AttemptWords } from '../words/en/teacher.ts';

const UNIT = 20;
const EDGE = (BOARD_SIZE - 1) * UNIT;
const AXIS = Array.from({ length: BOARD_SIZE }, (_, index) => index);
/** Beyond this many sides, lengths would crowd each other, and no round asks about them. */
const MEASURED_SIDES = 4;

const onPage = ({ x, y }: Point): Point => ({ x: x * UNIT, y: EDGE - y * UNIT });
const pathOf = (points: readonly Point[]): string => `M${points.map(onPage).map(({ x, y }) => `${x} ${y}`)}`;

const pegs = (
  <g>
    <path class="teach-pegs" d={trees.map((tree) => `${pathOf([tree])}h0`).join('')} />
    {AXIS.map((step) => (
      <g key={step} class="teach-axis">
        <text x={step * UNIT} y={EDGE + 27}>
          {step}
        </text>
        <text x={-27} y={EDGE - step * UNIT}>
          {step}
        </text>
      </g>
    ))}
  </g>
);

function rightAnglePath(outline: readonly Point[], index: number): string {
  const corner = around(outline, index);
  const [a, b] = [-1, 1].map((step) => {
    const next = around(outline, index + step);
    const scale = 0.5 / distance(corner, next);
    return { x: (next.x - corner.x) * scale, y: (next.y - corner.y) * scale };
  }) as [Point, Point];
  return pathOf([a, { x: a.x + b.x, y: a.y + b.y }, b].map(({ x, y }) => ({ x: corner.x + x, y: corner.y + y })));
}

/** Just outside the middle of a side. */
function labelPlace({ from, to }: Side, outline: readonly Point[]): Point {
  const out = (signedDoubleArea(outline) < 0 ? -0.7 : 0.7) / distance(from, to);
  return onPage({
    x: (from.x + to.x) / 2 + (to.y - from.y) * out * 1.1,
    y: (from.y + to.y) / 2 - (to.x - from.x) * out,
  });
}

interface Props {
  figure: Figure;
  label: string;
  lengthLabel(length: Side['length']): string;
}

function Board({ figure: { outline, sides, rightAngles, flat }, label, lengthLabel }: Props): JSX.Element {
  return (
    <svg class="teach-picture teach-board" viewBox="-38 -26 268 264" role="img" aria-label={label}>
      {pegs}
      <path class="teach-shape" d={`${pathOf(outline)}z`} />
      {outline.map(
        (point, index) =>
          hasPoint(rightAngles, point) && <path key={point} class="teach-mark" d={rightAnglePath(outline, index)} />,
      )}
      {outline.map((point) => {
        const { x, y } = onPage(point);
        return <circle key={point} class={hasPoint(flat, point) ? 'teach-flat' : 'teach-corner'} cx={x} cy={y} r="5" />;
      })}
      {sides.length <= MEASURED_SIDES &&
        sides.map((side) => (
          <text key={side} class="teach-length" {...labelPlace(side, outline)}>
            {lengthLabel(side.length)}
          </text>
        ))}
    </svg>
  );
}

export function tellBoard(words: GeoboardWords, attempt: AttemptWords): Teller<GeoboardTypes> {
  return ({ events, before }) => {
    const verdict = events.find((event) => event.type === 'verdict');
    if (!verdict) return undefined;
    const { built, why } = words.explain(verdict, before);
    const label = attempt.board(verdict.outline.map(words.point));
    return {
      picture: <Board figure={verdict} label={label} lengthLabel={words.lengthLabel} />,
      lines: [attempt.asked(words.prompt(before)), attempt.told([built, why].flat().filter(Boolean).join(' '))],
    };
  };
}
