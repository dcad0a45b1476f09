import './marks.css';
import type { JSX } from 'preact';
import type { Point } from '../../../games/geoboard-monkeys/board.ts';
import type { Figure, Side } from '../../../games/geoboard-monkeys/figure.ts';
import { distance } from '../../../games/geoboard-monkeys/geometry.ts';
import type { Judgement } from '../../../games/geoboard-monkeys/judge.ts';
import { At, Line, times } from '../art/draw.tsx';
import { along, drawn, heading, labelSpots, pathThrough } from '../board/spots.ts';
import type { GeoboardWords } from '../words.ts';

const INK = '#22223b';
const TONES = 6;
/** The "about equal" sign. The font has none, and a small tilde reads as a minus. */
const ABOUT = 'M0-5q5-7 11-1t11-2M0 8q5-7 11-1t11-2';

/** What is written beside each side: its length, or its place in the count. */
export type Labels = 'lengths' | 'count';

/** The sides are counted where their number is the point. */
export function labelsFor({ mistake, shape, sides }: Judgement): Labels {
  const counts = mistake === 'corner-count' || mistake === 'flat-corner' || shape === 'triangle' || sides.length > 4;
  return counts ? 'count' : 'lengths';
}

/** The marks that are drawn small, so that the ones that the round is about stand out. */
type Quiet = 'equal' | 'parallel';
const QUIET = 0.62;

export function quietFor({ shape, mistake }: Judgement): Quiet {
  return mistake === 'not-parallel' || shape === 'parallelogram' || shape === 'trapezoid' ? 'equal' : 'parallel';
}

/** The class that colors a length, on the board and in a sentence alike. */
export function toneOf(sides: readonly Side[], index: number): string {
  const lengths = [...new Set(sides.map(({ squaredLength }) => squaredLength))];
  return `gm-tone-${lengths.indexOf(sides[index]?.squaredLength ?? 0) % TONES}`;
}

/** A line with a dark edge, which shows on trees, monkeys and paper. */
export function Mark({ d, color, weight = 1 }: { d: string; color: string; weight?: number }): JSX.Element {
  return (
    <>
      <Line d={d} color={INK} width={14 * weight} />
      <Line d={d} color={color} width={8 * weight} />
    </>
  );
}

export const markColors: Record<'equal' | 'parallel' | 'right', string> = {
  equal: '#ffc83d',
  parallel: '#fff',
  right: '#8dffb0',
};

export function ticks(count: number): string {
  return times(count, (tick) => `M${tick * 15 - (count - 1) * 7.5}-22v44`).join('');
}

export function arrows(count: number): string {
  return times(count, (arrow) => `M${arrow * 19 - count * 9.5}-16l17 16-17 16`).join('');
}

function SideMarks({ side, quiet }: { side: Side; quiet?: Quiet }): JSX.Element {
  const { equalGroup, parallelGroup, length } = side;
  // Parallel sides' arrows all point one way.
  const turn = ((heading(side.from, side.to) + 450) % 180) - 90;
  const apart = equalGroup !== undefined && parallelGroup !== undefined ? 30 : 0;
  return (
    <At {...drawn(along(side, 0.5))} turn={turn} size={Math.min(1, length.value / (apart ? 3.8 : 2.4))}>
      {equalGroup !== undefined && (
        <At x={-apart} size={quiet === 'equal' ? QUIET : 1}>
          <Mark d={ticks(equalGroup + 1)} color={markColors.equal} />
        </At>
      )}
      {parallelGroup !== undefined && (
        <At x={apart} size={quiet === 'parallel' ? QUIET : 1}>
          <Mark d={arrows(parallelGroup + 1)} color={markColors.parallel} />
        </At>
      )}
    </At>
  );
}

function rightAngle(sides: readonly Side[], corner: Point, most: number): string {
  const ends = sides.flatMap(({ from, to }) => (from === corner ? [to] : to === corner ? [from] : []));
  const size = Math.min(most, ...ends.map((end) => distance(corner, end) * 0.26));
  const [a = corner, b = corner] = ends.map((to) => along({ from: corner, to }, size / distance(corner, to)));
  return pathThrough([a, { x: a.x + b.x - corner.x, y: a.y + b.y - corner.y }, b]);
}

/** Ticks on equal sides, arrows on parallel ones, a box in each right angle and a ring round each flat corner. */
export function Marks({ figure, box = 0.72, quiet }: { figure: Figure; box?: number; quiet?: Quiet }): JSX.Element {
  const { sides, rightAngles, flat } = figure;
  return (
    <>
      <Mark
        d={rightAngles.map((corner) => rightAngle(sides, corner, box)).join('')}
        color={markColors.right}
        weight={Math.min(1, figure.perimeter.value / 13)}
      />
      {sides.map((side, index) => (
        <SideMarks key={index} side={side} quiet={quiet} />
      ))}
      {flat.map((point, index) => (
        <At key={index} {...drawn(point)}>
          <Mark d="M0-52a52 52 0 1 0 .1 0" color="#ff8fb0" />
        </At>
      ))}
    </>
  );
}

interface LabelProps {
  figure: Figure;
  labels: Labels;
  words: GeoboardWords;
}

export function SideLabels({ figure: { sides, outline }, labels, words }: LabelProps): JSX.Element {
  const texts = sides.map(({ length }, index) => (labels === 'count' ? `${index + 1}` : words.lengthLabel(length)));
  const halfWidth = (text: string): number => 20 + text.length * 11;
  const spots = labelSpots(sides, outline, Math.max(...texts.map(halfWidth)) / 100);
  return (
    <>
      {texts.map((text, index) => (
        <At key={index} {...drawn(spots[index] as Point)}>
          <g class={`gm-label ${labels === 'count' ? 'gm-count' : toneOf(sides, index)}`}>
            <rect x={-halfWidth(text)} y={-31} width={halfWidth(text) * 2} height={62} rx={31} />
            {text.startsWith('~') && <path d={ABOUT} transform={`translate(${15 - halfWidth(text)})`} />}
            <text x={text.startsWith('~') ? 14 : 0}>{text.replace('~', '')}</text>
          </g>
        </At>
      ))}
    </>
  );
}

/** The sides, each in its length's color. A side of whole units has one dash for each. */
export function Outline({ figure: { sides, outline }, labels }: { figure: Figure; labels: Labels }): JSX.Element {
  const ring = `${pathThrough(outline)}z`;
  return (
    <>
      <path d={ring} fill="#d9ffe81f" stroke={INK} stroke-width="25" />
      {sides.map(({ from, to, length }, index) => (
        <path
          key={index}
          d={pathThrough([from, to])}
          class={labels === 'count' ? 'gm-side' : `gm-side ${toneOf(sides, index)} ${length.exact ? 'gm-units' : ''}`}
        />
      ))}
    </>
  );
}

/** The unit squares inside a figure, to count. */
export function UnitSquares({ figure, fill = '#0b2f2c66' }: { figure: Figure; fill?: string }): JSX.Element {
  return (
    <>
      <pattern id="gm-units" width="200" height="200" patternUnits="userSpaceOnUse">
        <path d="M0 0h200v200H0z" fill={fill} />
        <path d="M0 0h100v200h100V100H0z" fill="#fff3" />
        <Line d="M0 0h200v200H0zM100 0v200M0 100h200" color="#fffb" width={4} />
      </pattern>
      <path d={`${pathThrough(figure.outline)}z`} fill="url(#gm-units)" stroke="#fff" stroke-width="6" />
    </>
  );
}
