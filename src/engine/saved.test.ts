import * as v from 'valibot';
import { expect, test } from 'vitest';
import { extendsRun, savedRunSchema } from './saved.ts';

const options = { size: 4, difficulty: 'easy' as const };
const runOf = (...moves: unknown[]) => ({ format: 1, game: 'dots', rules: 1, seed: 'tuesday', options, moves });
const place = { type: 'place', at: [1, 2] };

test('a run extends itself and its beginnings, and nothing longer', () => {
  expect(extendsRun(runOf(place), runOf(place))).toBe(true);
  expect(extendsRun(runOf(place, { type: 'hint' }), runOf(place))).toBe(true);
  expect(extendsRun(runOf(place), runOf(place, { type: 'hint' }))).toBe(false);
});

test.each([
  { moves: [{ type: 'place', at: [2, 1] }] },
  { moves: [{ type: 'place', at: [1, 2, 3] }] },
  { moves: [{ type: 'place' }] },
  { moves: [{ ...place, twice: true }] },
  { moves: [null] },
  { seed: 'wednesday' },
  { rules: 2 },
  { game: 'lines' },
  { options: { ...options, size: 5 } },
])('a run that differs by %j is another run', (difference) => {
  const other = { ...runOf(place), ...difference };
  expect(extendsRun(other, runOf(place))).toBe(false);
  expect(extendsRun(runOf(place), other)).toBe(false);
});

test('the order of keys makes no other run, as reading a stored run changes it', () => {
  const stored = v.parse(savedRunSchema, runOf({ at: [1, 2], type: 'place' }));
  expect(extendsRun(runOf(place, place), stored)).toBe(true);
});

test('an option left undefined is the same as one that JSON left out', () => {
  const unset = { ...options, levels: undefined };
  expect(extendsRun({ ...runOf(), options: unset }, runOf())).toBe(true);
});
