import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

export interface Random {
  /** A whole number from `min` to `max`, both included. */
  int(min: number, max: number): number;
  /** Fills the list with whole numbers from 1 to `max` (at most 2²¹), several times as fast as `int` would. */
  fill(numbers: number[], max: number): void;
  pick<Item>(items: readonly Item[]): Item;
  shuffle<Item>(items: readonly Item[]): Item[];
}

/**
 * Opens the run's stream of random numbers with this name, such as `turn 3 wheel`, at its start.
 * Named streams keep the rules pure, and give two players of one seed the same luck whatever they chose before.
 */
export type Streams = (name: string) => Random;

const LANE_KEYS = [0x9e3779b1, 0x85ebca77, 0xc2b2ae3d, 0x27d4eb2f];

/** Spreads the text over all 128 bits of state: similar seeds would otherwise start alike. */
function hashToState(text: string): number[] {
  return LANE_KEYS.map((key) => {
    let hash = key ^ text.length;
    for (let index = 0; index < text.length; index++) {
      hash = Math.imul(hash ^ text.charCodeAt(index), key);
      hash ^= hash >>> 15;
    }
    hash = Math.imul(hash ^ (hash >>> 16), 0x7feb352d);
    hash = Math.imul(hash ^ (hash >>> 15), 0x846ca68b);
    return hash ^ (hash >>> 16);
  });
}

export function streamsOf(seed: string): Streams {
  return (name) => {
    const generator = xoroshiro128plusFromState(hashToState(`${name}\n${seed}`));
    const int = (min: number, max: number): number => uniformInt(generator, min, max);
    return {
      int,
      fill(numbers, max) {
        // Lemire's method: scale 32 random bits instead of dividing them, and reject the few that would bias it.
        const biased = 2 ** 32 % max;
        for (let index = 0; index < numbers.length; ) {
          const bits = generator.next() >>> 0;
          if (Math.imul(bits, max) >>> 0 >= biased) numbers[index++] = (((bits * max) / 2 ** 32) | 0) + 1;
        }
      },
      pick: <Item>(items: readonly Item[]) => items[int(0, items.length - 1)] as Item,
      shuffle(items) {
        const rest = [...items];
        return items.flatMap(() => rest.splice(int(0, rest.length - 1), 1));
      },
    };
  };
}
