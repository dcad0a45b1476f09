import { expect, test } from 'vitest';
import { coach, halvingTries, mostHalvingTries } from './halving.ts';

const tooLow = (value) => ({ value, answer: 'too-low' });
const tooHigh = (value) => ({ value, answer: 'too-high' });

test.each([
  [40, 51, 100, tooLow(50), 'ignored-arrow'],
  [80, 51, 74, tooHigh(75), 'ignored-arrow'],
  [40, 51, 74, tooHigh(75), 'ruled-out'],
  [30, 51, 100, tooLow(20), 'ruled-out'],
  [3, 1, 12, undefined, 'counting-on'],
  [10, 1, 12, undefined, 'counting-on'],
  [51, 51, 100, tooLow(50), 'counting-on'],
  [4, 1, 12, undefined, undefined],
  [9, 1, 12, undefined, undefined],
  [1, 1, 11, undefined, undefined],
])('guessing %i of %i..%i after %j is the mistake %s', (value, low, high, previous, mistake) => {
  expect(coach(value, { low, high }, previous).mistake).toBe(mistake);
});

test('skill runs from 0 at either end to 1 in the middle', () => {
  const skills = Array.from({ length: 10 }, (_, index) => coach(index + 1, { low: 1, high: 10 }, undefined).skill);
  expect(skills).toEqual([0, 0.25, 0.5, 0.75, 1, 1, 0.75, 0.5, 0.25, 0]);
  expect(coach(2, { low: 6, high: 10 }, tooLow(5)).skill).toBe(0);
});

test('a choice between one or two numbers measures nothing', () => {
  expect(coach(7, { low: 7, high: 7 }, undefined)).toEqual({ type: 'coaching' });
  expect(coach(8, { low: 7, high: 8 }, undefined)).toEqual({ type: 'coaching' });
});

test.each([10, 30, 40, 100, 1000, 2000, 3000])('the most that halving takes up to %i is its worst secret’s', (max) => {
  const tries = Array.from({ length: max }, (_, index) => halvingTries(max, index + 1));
  expect(Math.max(...tries)).toBe(mostHalvingTries(max));
});

test('halving 1..10 goes 5, then 2 or 8', () => {
  expect(Array.from({ length: 10 }, (_, index) => halvingTries(10, index + 1))).toEqual([3, 2, 3, 4, 1, 3, 4, 2, 3, 4]);
});
