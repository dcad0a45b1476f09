import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { streamsOf } from '../../../engine/random.ts';
import { without } from './board.ts';
import { figureAsPlaced } from './figure.ts';
import { isSimple } from './geometry.ts';
import { judge } from './judge.ts';
import { puzzleFor } from './puzzle.ts';
import { shapes } from './shapes.ts';
import { at } from './testing/placements.ts';
import { playTo, start } from './testing/play.ts';

test('a ring that visits a tree twice is not simple', () => {
  expect(isSimple(at('0,2 2,2 2,0 4,0 4,2 2,2 2,4 0,4'))).toBe(false);
});

test('an outline keeps its own order, even with a monkey on a straight side', () => {
  const ell = at('0,0 4,0 4,2 2,2 2,4 0,4 0,2');
  expect(figureAsPlaced(ell)).toMatchObject({ outline: ell, families: ['hexagon'], flat: at('0,2'), area: 12 });
  expect(figureAsPlaced(at('0,0 2,2 2,0 0,2')).families[0]).toBe('square');
});

test.each(['medium', 'hard'] as const)('hints win seed s1377 on %s, whose octagon is drafted pinched', (difficulty) => {
  expect(playTo(start({ difficulty }, 's1377')).result).toMatchObject({ outcome: 'won', monkeysLeft: 12 });
});

test.each([
  ['medium', '8f96ebd71e34f38f'],
  ['hard', 'addff2a94855d335'],
] as const)('thousands of seeds keep their puzzles on %s, and every answer wins', (difficulty, digest) => {
  const asked = createHash('sha256');
  const unsolved: string[] = [];
  for (const [index, shape] of shapes.entries()) {
    for (let seed = 0; seed < (shape === 'octagon' ? 4000 : 300); seed++) {
      const { pinned, area, answer } = puzzleFor(shape, difficulty, streamsOf(`s${seed}`)(`round ${index + 1}`));
      asked.update(JSON.stringify([pinned, area]));
      const wins = isSimple(answer) && judge(answer, { shape, area, specialCases: 'retry' }).verdict === 'correct';
      if (!wins || without(pinned, answer).length > 0) unsolved.push(`s${seed} ${shape}`);
    }
  }
  expect(unsolved).toEqual([]);
  expect(asked.digest('hex').slice(0, 16)).toBe(digest);
});
