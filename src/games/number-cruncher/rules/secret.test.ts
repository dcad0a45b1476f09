import { expect, test } from 'vitest';
import { streamsOf } from '../../../engine/random.ts';
import { drawSecret } from './secret.ts';

const stream = (seed) => streamsOf(`${seed}`)('draw');

function modesOf(numbers) {
  const counts = new Map();
  for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
  const most = Math.max(...counts.values());
  return { most, modes: [...counts.keys()].filter((number) => counts.get(number) === most) };
}

test.each([10, 100, 10_000, 100_000, 1_000_000])(
  'up to %i, the secret is the mode of the first draw without a tie',
  (max) => {
    let thrownAway = 0;
    for (let seed = 0; seed < (max > 100 ? 5 : 40); seed++) {
      const draw = drawSecret(stream(seed), max);
      const again = stream(seed);
      const numbers = Array(1000);
      for (let tie = 0; tie < draw.redraws; tie++) {
        again.fill(numbers, max);
        expect(modesOf(numbers).modes.length).toBeGreaterThan(1);
      }
      again.fill(numbers, max);
      expect(draw.numbers).toEqual(numbers);
      expect(numbers.every((number) => Number.isInteger(number) && number >= 1 && number <= max)).toBe(true);
      expect(modesOf(numbers)).toEqual({ most: draw.count, modes: [draw.secret] });
      thrownAway += draw.redraws;
    }
    expect(thrownAway).toBeGreaterThan(0);
  },
);

test('every number is as likely to be the secret', () => {
  const counts = Array(10).fill(0);
  for (let seed = 0; seed < 5000; seed++) counts[drawSecret(stream(seed), 10).secret - 1]++;
  const chiSquared = counts.reduce((sum, count) => sum + (count - 500) ** 2 / 500, 0);
  // Nine degrees of freedom pass this 999 times in 1,000.
  expect(chiSquared).toBeLessThan(27.9);
});

test('near 100,000, about one draw in 20 has a single mode', () => {
  const draws = Array.from({ length: 200 }, (_, seed) => drawSecret(stream(seed), 100_000).redraws + 1);
  expect(draws.reduce((sum, count) => sum + count) / 200).toSatisfy((mean) => mean > 15 && mean < 25);
});
