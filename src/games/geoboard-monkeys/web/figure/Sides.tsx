import './sides.css';
import type { JSX } from 'preact';
import type { Point } from '../../rules/board.ts';
import type { Figure, Side } from '../../rules/figure.ts';
import type { Judgement } from '../../rules/judge.ts';
import { At, Line } from '../art/draw.tsx';
import { drawn, labelSpots, pathThrough, ringThrough } from '../board/spots.ts';
import type { GeoboardWords } from '../words.ts';

const TONES = 6;
/** The "about equal" sign. The font has none, and a small tilde reads as a minus. */
const ABOUT = 'M0-5q5-7 11-1t11-2M0 8q5-7 11-1t11-2';

/** What is written beside each side: its length, or its place in the count. */
type Labels = 'lengths' | 'count';

/** The sides are counted where their number is the point. */
export function labelsFor({ mistake, shape, sides }: Judgement): Labels {
  const counts = mistake === 'corner-count' || mistake === 'flat-corner' || shape === 'triangle' || sides.length > 4;
  return counts ? 'count' : 'lengths';
}

/** The class that colors a length, on the board and in a sentence alike. */
export function toneOf(sides: readonly Side[], index: number): string {
  const lengths = [...new Set(sides.map(({ squaredLength }) => squaredLength))];
  return `gm-tone-${lengths.indexOf(sides[index]?.squaredLength ?? 0) % TONES}`;
}

interface LabelProps {
  figure: Figure;
  labels: Labels;
  words: GeoboardWords;
  /** Leaves out the lengths that need a decimal point. */
  wholeOnly?: boolean;
  /** How much to enlarge them, in a small picture of a big shape. */
  size?: number;
}

export function SideLabels({
  figure: { sides, outline },
  labels,
  words,
  wholeOnly,
  size = 1,
}: LabelProps): JSX.Element {
  const texts = sides.map(({ length }, index) => (labels === 'count' ? `${index + 1}` : words.lengthLabel(length)));
  const halfWidth = (text: string): number => 20 + text.length * 11;
  const spots = labelSpots(sides, outline, (Math.max(...texts.map(halfWidth)) * size) / 100);
  return (
    <>
      {texts.map(
        (text, index) =>
          !(wholeOnly && text.startsWith('~')) && (
            <At key={index} {...drawn(spots[index] as Point)} size={size}>
              <g class={`gm-label ${labels === 'count' ? 'gm-count' : toneOf(sides, index)}`}>
                <rect x={-halfWidth(text)} y={-31} width={halfWidth(text) * 2} height={62} rx={31} />
                {text.startsWith('~') && <path d={ABOUT} transform={`translate(${15 - halfWidth(text)})`} />}
                <text x={text.startsWith('~') ? 14 : 0}>{text.replace('~', '')}</text>
              </g>
            </At>
          ),
      )}
    </>
  );
}

/** The sides, each in its length's color. A side of whole units has one dash for each. */
export function Outline({ figure: { sides, outline }, labels }: { figure: Figure; labels: Labels }): JSX.Element {
  const ring = ringThrough(outline);
  return (
    <>
      <path d={ring} fill="#ffffff66" stroke="#fff" stroke-width="28" />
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
export function UnitSquares({ figure, fill = '#6a3fe055' }: { figure: Figure; fill?: string }): JSX.Element {
  return (
    <>
      <pattern id="gm-units" width="200" height="200" patternUnits="userSpaceOnUse">
        <path d="M0 0h200v200H0z" fill={fill} />
        <path d="M0 0h100v200h100V100H0z" fill="#fff3" />
        <Line d="M0 0h200v200H0zM100 0v200M0 100h200" color="#fffb" width={4} />
      </pattern>
      <path d={ringThrough(figure.outline)} fill="url(#gm-units)" stroke="#5b3bd0" stroke-width="8" />
    </>
  );
}
