import type { JSX } from 'preact';
import type { Teller } from '../../../web/ui/screens.ts';
import { BOARD_SIZE, hasPoint, type Point, trees } from '../rules/board.ts';
import type { Figure, Side } from '../rules/figure.ts';
import { signedDoubleArea } from '../rules/geometry.ts';
import type { GeoboardTypes } from '../rules/types.ts';
import type { GeoboardWords } from '../words/en/game.ts';
import type { AttemptWords } from '../words/en/teacher.ts';
import { along, rightAngleBox } from './board/spots.ts';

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

interface Props {
  figure: Figure;
  label: string;
  /** Without marks it is only what was built. */
  marked: boolean;
  lengthLabel(length: Side['length']): string;
}

function Board({ figure: { outline, sides, rightAngles, flat }, label, marked, lengthLabel }: Props): JSX.Element {
  const outward = signedDoubleArea(outline) < 0 ? -0.75 : 0.75;
  return (
    <svg class="teach-picture teach-board" viewBox="-38 -26 268 264" role="img" aria-label={label}>
      {pegs}
      <path class="teach-shape" d={`${pathOf(outline)}z`} />
      {marked &&
        rightAngles.map((corner) => (
          <path key={corner} class="teach-mark" d={pathOf(rightAngleBox(sides, corner, 0.5))} />
        ))}
      {outline.map((point) => {
        const { x, y } = onPage(point);
        return (
          <circle
            key={point}
            class={marked && hasPoint(flat, point) ? 'teach-flat' : 'teach-corner'}
            cx={x}
            cy={y}
            r="5"
          />
        );
      })}
      {marked &&
        sides.length <= MEASURED_SIDES &&
        sides.map((side) => (
          <text key={side} class="teach-length" {...onPage(along(side, 0.5, outward))}>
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
    const draw = (marked: boolean) => (
      <Board figure={verdict} label={label} marked={marked} lengthLabel={words.lengthLabel} />
    );
    const [family] = verdict.families;
    return {
      picture: draw(true),
      onWall: { question: words.prompt(before), draw, label, name: family && words.names[family], why },
      lines: [attempt.asked(words.prompt(before)), attempt.told(`${built} ${why}`)],
    };
  };
}
