// The numbered biscuits of `mode`, loose and in towers.
import type { JSX } from 'preact';
import { type ModePuzzle, towersOf } from '../../puzzles/mode.ts';
import { biscuit, INK, Line } from '../art/paper.tsx';
import { CRUST } from './art/goods.tsx';
import { Text, TONES, type Tone } from './stage.tsx';

export const FLOOR: number = 266;

/** A biscuit's middle, its half width and its half height. */
export type Spot = { x: number; y: number; wide: number; high: number };

export function looseSpot(index: number, count: number, width: number): Spot {
  const across = count > 15 ? 7 : count > 9 ? 5 : 3;
  const rows = Math.ceil(count / across);
  const row = Math.floor(index / across);
  const inRow = Math.min(across, count - row * across);
  const [gap, rise] = [Math.min(110, (width - 40) / across), 200 / rows];
  const size = Math.min(gap, rise) * 0.42;
  const x = width / 2 + ((index % across) - (inRow - 1) / 2) * gap + (((index * 7) % 5) - 2) * (gap / 2 - size) * 0.35;
  return { x, y: 62 + (row + 0.5) * rise + ((index * 5) % 3) * 2 - 2, wide: size * 1.06, high: size * 0.94 };
}

/** `level` counts from 0 at the floor. */
export function stackedSpot(puzzle: ModePuzzle, value: number, level: number, width: number): Spot {
  const [towers, count] = [towersOf(puzzle), puzzle.numbers.length];
  const tower = towers.findIndex((each) => each.value === value);
  const gap = Math.min(76, (width - 36) / towers.length);
  const thick = count > 15 ? 26 : count > 9 ? 35 : 46;
  return {
    x: width / 2 + (tower - (towers.length - 1) / 2) * gap,
    y: FLOOR - (level + 0.5) * thick,
    wide: gap * 0.44,
    high: thick / 2,
  };
}

export function Biscuit({
  spot: { x, y, wide, high },
  late,
  tone,
  label,
}: {
  spot: Spot;
  late: number;
  tone?: Tone;
  label: string;
}): JSX.Element {
  const shape = { x: -wide, y: -high, width: 2 * wide, rx: Math.min(wide, high) * 0.7 };
  const [paper, ink] = tone ? TONES[tone] : [biscuit.base, '#5e2f0e'];
  return (
    <g class="np-biscuit" style={{ transform: `translate(${x}px, ${y}px)`, '--at': `${late}s` }}>
      <rect {...shape} height={2 * high} fill={biscuit.shade} stroke={CRUST} stroke-width="1.5" />
      <rect {...shape} height={2 * high - 4} fill={paper} stroke={tone === 'ask' ? INK : 'none'} stroke-width="3" />
      <Line
        d={`M${-wide * 0.74} ${-high * 0.3}h0m1 ${high * 0.5}h0M${wide * 0.74} ${-high * 0.3}h0m-1 ${high * 0.5}h0`}
        color={biscuit.shade}
        width={2.6}
      />
      <Text x={0} y={-1.5} size={Math.min(high * 1.55, wide * 1.15)} fill={ink}>
        {label}
      </Text>
    </g>
  );
}
