import type { Bounds } from '../../rules/types.ts';

/** Round numbers within the bounds, in steps of 1, 2 or 5 times a power of ten: no more than `most` steps. */
export function ticksIn({ low, high }: Bounds, most: number): number[] {
  const least = Math.max(1, (high - low) / Math.max(1, most));
  const power = 10 ** Math.floor(Math.log10(least));
  const step = ([1, 2, 5].find((factor) => factor * power >= least) ?? 10) * power;
  const ticks: number[] = [];
  for (let tick = Math.ceil(low / step) * step; tick <= high; tick += step) ticks.push(tick);
  return ticks;
}

/** How far along the bounds a number's middle is, from 0 to 1. */
export function along({ low, high }: Bounds, value: number): number {
  return (value - low + 0.5) / (high - low + 1);
}

export function percent(fraction: number): string {
  return `${(fraction * 100).toFixed(2)}%`;
}
