import { expect, test } from 'vitest';
import { difficulties } from '../../../../engine/game.ts';
import { streamsOf } from '../../../../engine/random.ts';
import { stopsOf } from '../../../../play/puzzles/next.ts';
import { skillIn } from '../../../../play/puzzles/set.ts';
import { verdictOn } from '../../../../play/puzzles/skill.ts';
import { loadWords } from '../../../../text/index.ts';
import { STOPS, valueAtStop } from '../../puzzles/estimate.ts';
import { numberPuzzles } from '../../puzzles/game.ts';
import { numberText } from '../index.ts';
import { placeOn } from './estimate.ts';

const { trail } = numberPuzzles;
const english = await loadWords('en', numberText);

function told(words, puzzle, answer) {
  const verdict = verdictOn(skillIn(trail, puzzle.skill), puzzle, answer);
  const correct = verdict === 'correct';
  return words.skills[puzzle.skill].explain(puzzle, { answer, correct, mistake: correct ? undefined : verdict });
}

test.each(['en', 'es'])('in %s, every answer is told in a short line of whole numbers', async (locale) => {
  const words = await loadWords(locale, numberText);
  const random = streamsOf('words')(locale);
  expect(new Set(words.reward.pieces).size).toBe(stopsOf(numberPuzzles).length);
  for (const skill of trail.skills) {
    const own = words.skills[skill.id];
    for (const id of skill.mistakes) expect(words.habits[id], id).toBeTruthy();
    for (const difficulty of difficulties.flatMap((each) => Array(8).fill(each))) {
      const puzzle = skill.make({ difficulty }, random);
      const right = skill.solve(puzzle);
      for (const answer of [right, right + 1, 0, 999_999, ...Object.values(skill.mistaken(puzzle))]) {
        const { line, why } = told(words, puzzle, answer);
        const asked = [own.prompt(puzzle), own.describe(puzzle), own.nudge(puzzle), own.answer(puzzle, answer)];
        expect([line, ...why, ...asked].join(' ')).not.toMatch(/undefined|NaN|%|-\d|\d[.,]\d\d?\b/);
        expect(line.split(' ').length, line).toBeLessThanOrEqual(16);
      }
    }
  }
});

const goods = (...parts) => ({ skill: 'place-value', parts: parts.map(([count, unit]) => ({ count, unit })) });
const rail = { skill: 'number-line', from: 200, to: 300, gaps: 10, at: 3 };
const biscuit = { skill: 'middle', low: 12, high: 20 };
const batch = { skill: 'mode', numbers: [7, 2, 7, 9, 7, 4, 4, 1, 5] };

test.each([
  [goods([3, 100], [5, 1]), 35, 'There are no packs. A 0 keeps the tens place.'],
  [goods([3, 100], [5, 1]), 8, '1 box is not 1 biscuit. It holds 100!'],
  [goods([4, 1], [2, 10]), 42, 'Sort them first. The biggest go first, and singles go last.'],
  [goods([2, 10], [14, 1]), 214, '10 singles fill 1 pack. Each place takes just one digit.'],
  [rail, 203, 'Counting in ones ends at 210, not 300. The gaps are bigger.'],
  [rail, 240, '240 is one gap too far. Count the gaps, not the posts.'],
  [rail, 30, 'You counted from 0. But this rail starts at 200.'],
  [rail, 301, '301 is off the rail! Stay between 200 and 300.'],
  [biscuit, 10, '10 is half of 20. But the biscuit starts at 12.'],
  [biscuit, 4, 'Each half is 4 long. Now count that on from 12.'],
  [biscuit, 15, 'One piece is 3 long and one is 5. Halves must match.'],
  [biscuit, 20, 'A bite at 20 leaves the biscuit in one piece!'],
  [batch, 3, 'The tallest tower is 3 high. What number is on its biscuits?'],
  [batch, 9, '9 is the biggest number. But its tower is not the tallest.'],
  [batch, 8, 'No biscuit has 8 on it. Find the tallest tower.'],
])('wrong answer %# is told its own fault, and not the right answer', (puzzle, answer, expected) => {
  const { line, why } = told(english, puzzle, answer);
  expect(line).toBe(expected);
  expect([line, ...why].join(' ').match(/\d+/g) ?? []).not.toContain(`${skillIn(trail, puzzle.skill).solve(puzzle)}`);
});

test.each(['en', 'es'])('in %s, each stop of the wagon has its own name, with no number in it', async (locale) => {
  const { estimate } = await loadWords(locale, numberText);
  const puzzle = { skill: 'estimate', from: 0, to: 100, number: 37 };
  const places = Array.from({ length: STOPS + 1 }, (_, stop) => placeOn(estimate, puzzle, valueAtStop(puzzle, stop)));
  expect(new Set(places).size).toBe(STOPS + 1);
  expect(places.join()).not.toMatch(/\d/);
});
