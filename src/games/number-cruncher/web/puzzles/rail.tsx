// The rail that `number-line` and `estimate` share.
import type { JSX } from 'preact';
import { berry, CREAM, gold, Line, type Paint, steel } from '../art/paper.tsx';
import { Flatbed } from './art/Flatbed.tsx';
import { goods } from './art/goods.tsx';
import { station } from './art/Station.tsx';
import { Appear, clamp, Plate, type Tone } from './stage.tsx';

export const RAIL_Y: number = 190;
export const MARGIN: number = 48;

interface Ends {
  from: number;
  to: number;
}

/** Where a number lies. One that is off the rail stops just beyond its end. */
export function xOn({ from, to }: Ends, width: number, value: number): number {
  if (value < from || value > to) return value < from ? 14 : width - 14;
  return MARGIN + ((width - 2 * MARGIN) * (value - from)) / (to - from);
}

interface RailProps extends Ends {
  width: number;
  number(value: number): string;
}

/** It has no sleepers, which could be taken for marks. */
export function Rail({ from, to, width, number }: RailProps): JSX.Element {
  const across = (y: number): string => `M${MARGIN} ${y}H${width - MARGIN}`;
  return (
    <>
      <rect x={MARGIN - 40} y={RAIL_Y + 4} width={width - 2 * MARGIN + 80} height="92" rx="18" fill="#d9b87e" />
      <rect x={MARGIN - 40} y={RAIL_Y} width={width - 2 * MARGIN + 80} height="91" rx="18" fill="#f7e6bd" />
      {[from, to].map((end) => (
        <g key={end}>
          <Line d={`M${xOn({ from, to }, width, end)} 50V${RAIL_Y + 16}`} color={steel.base} width={5} />
          <path
            d={`M${xOn({ from, to }, width, end)} 70V${RAIL_Y}`}
            stroke={CREAM}
            stroke-width="5"
            stroke-dasharray="12"
          />
          <Plate x={xOn({ from, to }, width, end)} y={48} size={to > 9999 ? 23 : 28} tone="sign" within={width}>
            {number(end)}
          </Plate>
        </g>
      ))}
      <Line d={across(RAIL_Y + 3)} color={steel.shade} width={7} />
      <Line d={across(RAIL_Y + 1.5)} color={steel.light} width={2} />
    </>
  );
}

export function Post({ x, color = steel.shade }: { x: number; color?: string }): JSX.Element {
  return <Line d={`M${x} ${RAIL_Y - 5}v21`} color={color} width={4} />;
}

/** A station springs up at the right place, behind the rail and its signs. */
export function Station({ x, at }: { x: number; at: number }): JSX.Element {
  return (
    <Appear at={at}>
      <g transform={`translate(${x} ${RAIL_Y})`}>{station}</g>
    </Appear>
  );
}

/** The robot pushes a wagon, or pulls one that is too near the start to get behind. */
export const besideWagon = (x: number): number => (x < MARGIN + 44 ? x + 58 : x - 58);

/** An arrow beside a wagon that has to go on, or back. */
export function Way({ x, toward }: { x: number; toward: number }): JSX.Element {
  const arrow = 'M42 0h30m-11-11 11 11-11 11';
  return (
    <g transform={`translate(${x} 150) scale(${Math.sign(toward - x)} 1)`}>
      <Line d={arrow} color="#fff" width={12} />
      <Line d={arrow} color={berry.shade} width={6} />
    </g>
  );
}

const green: Paint = { base: '#3fa66b', shade: '#1c6b41', light: '#b9ecc9' };
const PAINTS: Partial<Record<Tone, Paint>> = { wrong: berry, right: green };

const HEAP = ['0 -56', '-16 -48', '16 -48', '0 -44'];

interface WagonProps {
  x: number;
  width: number;
  tone: Tone;
  label: string;
  /** Flies its label above another wagon's. */
  tall?: boolean;
}

/** A wagon with a flag, and a pointer that shows exactly where it is. */
export function Wagon({ x, width, tone, label, tall }: WagonProps): JSX.Element {
  const paint = PAINTS[tone] ?? gold;
  const top = tall ? 86 : 112;
  const isOff = x !== clamp(x, MARGIN - 1, width - MARGIN + 1);
  return (
    <>
      <Line d={`M${x} ${top}V${RAIL_Y - 20}`} color={paint.shade} width={3} />
      <g
        transform={`translate(${x} ${RAIL_Y}) rotate(${isOff ? Math.sign(x - MARGIN) * 16 : 0}) scale(${isOff ? 0.8 : 1})`}
      >
        {HEAP.map((place) => (
          <g key={place} transform={`translate(${place}) scale(.85)`}>
            {goods[1]}
          </g>
        ))}
        <path d="M-28-38h56l-3 16h-50z" fill={paint.base} />
        <Line d="M-28-38h56" color={paint.light} width={3.5} />
        <Flatbed width={56} paint={paint} />
        <path d="M-6-14H6L0 4z" fill={paint.base} stroke={paint.shade} stroke-width="1.5" stroke-linejoin="round" />
      </g>
      <Plate x={x} y={top} size={label.length > 4 ? 21 : 25} tone={tone} within={width}>
        {label}
      </Plate>
    </>
  );
}
