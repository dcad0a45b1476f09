import type { Bounds } from '../../rules/types.ts';

/** The first of 1, 2, 5, 10, 20, 50… that crosses the bounds in no more than `most` steps. */
function roundStep({ low, high }: Bounds, most: number): number {
  const least = Math.max(1, (high - low) / Math.max(1, most));
  const power = 10 ** Math.floor(Math.log10(least));
  return ([1, 2, 5].find((factor) => factor * power >= least) ?? 10) * power;
}

/** Round numbers within the bounds, no more than `most` steps in all. */
export function ticksIn({ low, high }: Bounds, most: number): number[] {
  const step = roundStep({ low, high }, most);
  const ticks: number[] = [];
  for (let tick = Math.ceil(low / step) * step; tick <= high; tick += step) ticks.push(tick);
  return ticks;
}

/** How far along the bounds a number's middle is, from 0 to 1. */
export function along({ low, high }: Bounds, value: number): number {
  return (value - low + 0.5) / (high - low + 1);
}

/** The number that lies so far along a line of so many pixels. Where several share a pixel, it is a round one. */
export function numberAt(bounds: Bounds, fraction: number, pixels: number): number {
  const { low, high } = bounds;
  if (fraction <= 0 || fraction >= 1) return fraction <= 0 ? low : high;
  const step = roundStep(bounds, pixels);
  return Math.min(high, Math.max(low, Math.round((low - 0.5 + fraction * (high - low + 1)) / step) * step));
}

export function percent(fraction: number): string {
  return `${(fraction * 100).toFixed(2)}%`;
}
