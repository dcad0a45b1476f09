// The long biscuit of `middle`, its ruler and the teeth that bite it.
import type { JSX } from 'preact';
import type { MiddlePuzzle } from '../../puzzles/middle.ts';
import { berry, biscuit, INK, Line, type Paint, times } from '../art/paper.tsx';
import { CRUST } from './art/goods.tsx';
import { Plate, Text, TONES, type Tone } from './stage.tsx';
import type { TypedProps } from './typed.tsx';

export const MARGIN: number = 34;
export const BISCUIT_Y: number = 92;
export const RULER_Y: number = 126;
export const THICK: number = 34;
const icing: Paint = { base: '#f9a8c2', shade: berry.base, light: '#fff' };

/** The ruler starts at 0, so that half of the top is seen to be somewhere else. */
export const xOf = ({ high }: MiddlePuzzle, width: number, value: number): number =>
  Math.min(width - 8, MARGIN + ((width - 2 * MARGIN) * value) / high);

/** How far apart the ruler's marks are. */
const markOf = ({ high }: MiddlePuzzle): number => (high <= 20 ? 1 : high <= 100 ? 10 : 100);

interface PieceProps {
  x: number;
  y: number;
  length: number;
  /** How long one of its squares is, where they are few enough to count. */
  square: number | undefined;
}

export function Piece({ x, y, length, square }: PieceProps): JSX.Element {
  const sprinkles = times(
    Math.floor(length / 15),
    (each) => `M${8 + each * 15} ${6 + ((each * 5) % 7)}l3 ${each % 2 ? 2 : -1}`,
  );
  const cuts = square ? times(Math.round(length / square) - 1, (each) => `M${(each + 1) * square} 1V${THICK - 1}`) : [];
  return (
    <g transform={`translate(${x} ${y})`}>
      <rect width={length} height={THICK} rx="5" fill={biscuit.base} />
      <rect y={THICK - 8} width={length} height="8" rx="4" fill={biscuit.shade} />
      <rect width={length} height="17" rx="5" fill={icing.base} />
      <Line d={sprinkles.join('')} color={icing.light} width={2.5} />
      <Line d={cuts.join('')} color={CRUST} width={1.5} />
      <rect width={length} height={THICK} rx="5" fill="none" stroke={CRUST} stroke-width="2" />
    </g>
  );
}

/** Where the bite will be: the robot's front teeth, under the number. */
export function Teeth({ x, width, tone, label }: { x: number; width: number; tone: Tone; label: string }): JSX.Element {
  return (
    <>
      <path
        d={`M${x} 60V${RULER_Y + 14}`}
        stroke={TONES[tone === 'ask' ? 'sign' : tone][0]}
        stroke-width="3"
        stroke-dasharray="6 4"
      />
      <path
        d={`M${x - 18} 58h36v10l-6 12-6-10-6 18-6-18-6 10-6-12z`}
        fill="#fff"
        stroke={INK}
        stroke-width="2"
        stroke-linejoin="round"
      />
      <Plate x={x} y={46} size={27} tone={tone} within={width}>
        {label}
      </Plate>
    </>
  );
}

export interface SceneProps extends Pick<TypedProps<MiddlePuzzle>, 'puzzle' | 'words'> {
  width: number;
}

export function Ruler({ puzzle, words, width }: SceneProps): JSX.Element {
  const { low, high } = puzzle;
  const x = (value: number): number => xOf(puzzle, width, value);
  const marks = times(Math.floor(high / markOf(puzzle)) + 1, (mark) => `M${x(mark * markOf(puzzle))} ${RULER_Y + 2}v9`);
  return (
    <>
      <rect x="6" y={RULER_Y + 4} width={width - 12} height="60" rx="12" fill="#c9884a" />
      <rect x="6" y={RULER_Y} width={width - 12} height="59" rx="12" fill="#fbe7b2" />
      <Line d={marks.join('')} color={CRUST} width={2} />
      {x(low) > MARGIN + 34 && (
        <Text x={MARGIN} y={RULER_Y + 36} size={20}>
          0
        </Text>
      )}
      {[low, high].map((end) => (
        <g key={end}>
          <Line d={`M${x(end)} ${RULER_Y + 2}v22`} color={TONES.sign[0]} width={4} />
          <Plate x={x(end)} y={RULER_Y + 36} size={23} tone="sign" within={width}>
            {words.number(end)}
          </Plate>
        </g>
      ))}
    </>
  );
}
