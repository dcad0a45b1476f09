import { expect, test } from 'vitest';
import { along, numberAt } from './ticks.ts';

test('every number that has a pixel of its own can be pointed at', () => {
  const bounds = { low: 37, high: 236 };
  for (let value = 37; value <= 236; value++) expect(numberAt(bounds, along(bounds, value), 200)).toBe(value);
});

test.each([
  [{ low: 1, high: 1000 }, 0.4812, 480],
  [{ low: 1, high: 1_000_000 }, 0.501, 500_000],
  [{ low: 121_069, high: 124_177 }, 0.0001, 121_069],
  [{ low: 1, high: 1_000_000 }, -3, 1],
  [{ low: 1, high: 999_001 }, 1.2, 999_001],
  [{ low: 7, high: 7 }, 0.9, 7],
])('on a phone’s ruler for %j, %d of the way along is %d', (bounds, fraction, value) => {
  expect(numberAt(bounds, fraction, 260)).toBe(value);
});
