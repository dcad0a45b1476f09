import type { Streams } from '../../engine/random.ts';
import type { Secret } from './types.ts';

export const DRAW_SIZE: number = 1000;

export interface TrackPlace {
  level: number;
  track: number;
  max: number;
}

/** Each draw has its own stream, so the one that was kept can be made again without those thrown away. */
export function drawNumbers(streams: Streams, { level, track, max }: TrackPlace, redraws: number): number[] {
  const random = streams(`level ${level} track ${track} draw ${redraws + 1}`);
  const numbers = new Array<number>(DRAW_SIZE);
  for (let index = 0; index < DRAW_SIZE; index++) numbers[index] = random.int(1, max);
  return numbers;
}

/** Undefined for a tie. `counts` is scratch space, all zeros before and after: far faster than a Map. */
function singleMode(numbers: readonly number[], counts: Uint16Array): number | undefined {
  let mode: number | undefined;
  let most = 0;
  for (const number of numbers) {
    const count = (counts[number] as number) + 1;
    counts[number] = count;
    if (count < most) continue;
    mode = count > most ? number : undefined;
    most = count;
  }
  for (const number of numbers) counts[number] = 0;
  return mode;
}

/** Draws 1,000 numbers until they have one mode. */
export function drawSecret(streams: Streams, place: TrackPlace): Secret {
  const counts = new Uint16Array(place.max + 1);
  for (let redraws = 0; ; redraws++) {
    const value = singleMode(drawNumbers(streams, place, redraws), counts);
    if (value !== undefined) return { value, redraws };
  }
}
