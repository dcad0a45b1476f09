import { expect, test } from 'vitest';
import { nightsInTen } from './telling.ts';

test.each([
  [1, 'all'],
  [0.999531, 'nearly-all'],
  [0.95, 'nearly-all'],
  [0.909885, 9],
  [0.685052, 7],
  [0.05, 1],
  [0.000012, 'hardly-any'],
  [0, 'none'],
])('a chance of %f is told as %s', (chance, nights) => {
  expect(nightsInTen(chance)).toBe(nights);
});
