import type { Random } from '../../../engine/random.ts';
import type { Draw } from './types.ts';

const DRAW_SIZE = 1000;

/** Draws 1,000 numbers from 1 to `max`, again and again until they have one mode. */
export function drawSecret(random: Random, max: number): Draw {
  const numbers = new Array<number>(DRAW_SIZE);
  // Near 100,000 a secret takes dozens of draws, and counting in a Map would be most of the work.
  const counts = new Uint16Array(max + 1);
  for (let redraws = 0; ; redraws++) {
    let mode: number | undefined;
    let most = 0;
    random.fill(numbers, max);
    for (let index = 0; index < DRAW_SIZE; index++) {
      const number = numbers[index] as number;
      const count = (counts[number] as number) + 1;
      counts[number] = count;
      if (count < most) continue;
      mode = count > most ? number : undefined;
      most = count;
    }
    if (mode !== undefined) return { secret: mode, numbers, count: most, redraws };
    for (const number of numbers) counts[number] = 0;
  }
}
