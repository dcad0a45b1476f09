import { expect, test } from 'vitest';
import { streamsOf } from './random.ts';

const draw = (seed, name, count = 5) => {
  const random = streamsOf(seed)(name);
  return Array.from({ length: count }, () => random.int(1, 1000));
};

/** Pearson's statistic against equal shares. */
function chiSquared(values, kinds) {
  const counts = new Map();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  expect(counts.size).toBe(kinds);
  const expected = values.length / kinds;
  return [...counts.values()].reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

test('a seed and a name give these numbers for good', () => {
  expect(draw('tuesday', 'turn 1')).toMatchInlineSnapshot(`
    [
      669,
      146,
      135,
      934,
      181,
    ]
  `);
  expect(draw('🐒', '')).toMatchInlineSnapshot(`
    [
      909,
      557,
      959,
      177,
      249,
    ]
  `);
});

test('another seed or name gives another stream', () => {
  const streams = [draw('a', 'b'), draw('b', 'a'), draw('ab', ''), draw('', 'ab'), draw('', ''), draw('\0', '')];
  expect(new Set(streams.map(String)).size).toBe(streams.length);
});

// The limits are the 99.9th percentiles for 35 and 5 degrees of freedom.
test('the first draws of neighbouring seeds and streams are even and unrelated', () => {
  const die = (seed, name) => streamsOf(String(seed))(name).int(1, 6);
  const seeds = Array.from({ length: 7200 }, (_, seed) => seed);
  expect(
    chiSquared(
      seeds.map((seed) => `${die(seed, 'turn 1')}${die(seed + 1, 'turn 1')}`),
      36,
    ),
  ).toBeLessThan(66.6);
  expect(
    chiSquared(
      seeds.map((seed) => `${die(seed, 'turn 1')}${die(seed, 'turn 2')}`),
      36,
    ),
  ).toBeLessThan(66.6);
});

test('every order of a shuffle is as likely', () => {
  const random = streamsOf('cards')('shuffle');
  const orders = Array.from({ length: 6000 }, () => random.shuffle(['a', 'b', 'c']).join(''));
  expect(chiSquared(orders, 6)).toBeLessThan(20.5);
});
