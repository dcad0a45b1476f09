import { expect, test } from 'vitest';
import { difficulties } from '../../../../engine/game.ts';
import { streamsOf } from '../../../../engine/random.ts';
import { verdictOn } from '../../../../play/puzzles/skill.ts';
import { loadWords } from '../../../../text/index.ts';
import { canAt } from '../../../../text/trail-words.ts';
import { angles } from '../../puzzles/angles.ts';
import { spot } from '../../puzzles/spot.ts';
import { at } from '../../puzzles/testing/tree-trials.ts';
import { shapeText } from '../index.ts';
import { angleLabel } from './angles.ts';
import { figureLabel } from './spot.ts';

const english = await loadWords('en', shapeText);

function explained(words, skill, puzzle, answer) {
  const verdict = verdictOn(skill, puzzle, answer);
  const correct = verdict === 'correct';
  return words.skills[skill.id].explain(puzzle, { answer, correct, mistake: correct ? undefined : verdict });
}

test.each(['en', 'es'])('in %s, every choice is told in a short line, and no label names a shape', async (locale) => {
  const words = await loadWords(locale, shapeText);
  const random = streamsOf('words')(locale);
  const settings = [
    ...spot.shapes.map((shape) => [spot, { difficulty: 'hard', shapes: [shape] }]),
    ...difficulties.map((difficulty) => [angles, { difficulty }]),
  ];
  const names = new RegExp(
    [...spot.shapes.map((shape) => words.shapeNames[shape]), 'acute|obtus|agudo'].join('|'),
    'i',
  );
  for (const [skill, setting] of [...settings, ...settings]) {
    const puzzle = skill.make(setting, random);
    const singles = [0, 1, 2, 3, 4, 5].map((index) => [index]);
    for (const answer of [skill.solve(puzzle), ...Object.values(skill.mistaken(puzzle)), ...singles]) {
      const { line, why } = explained(words, skill, puzzle, answer);
      expect([line, ...why].join(' ')).not.toMatch(/undefined|NaN/);
      expect(line.split(' ').length, line).toBeLessThanOrEqual(16);
    }
    const labelOf = skill === spot ? figureLabel : angleLabel;
    for (const [index, each] of (puzzle.figures ?? puzzle.angles).entries())
      expect(labelOf(words.say, each, index)).not.toMatch(names);
  }
});

const figures = [
  '0,0 8,0 8,4 0,4',
  '2,0 7,5 5,7 0,2',
  '0,0 5,0 5,5 0,5',
  '3,0 6,3 3,6 0,3',
  '0,0 8,0 6,6 1,4',
  '0,0 8,0 4,6',
].map(at);

test.each([
  ['rectangle', [0, 2], 'Turn shape B and look. Tilted, it is still a rectangle!'],
  ['rectangle', [0, 1], 'Shape C has 4 sides and 4 right angles, so it counts too!'],
  ['rectangle', [0, 1, 2], 'Look again! Shape D has 4 sides and 4 right angles.'],
  ['rectangle', [5, 4], 'That is no right angle, so shape E is not a rectangle.'],
  ['square', [0], 'Those sides are not equal, so shape A is not a square.'],
  ['trapezoid', [4], 'Shape E has no parallel sides. Both pairs would meet.'],
  ['trapezoid', [5], 'Shape F has 3 sides, so it is not a trapezoid.'],
  ['scalene-triangle', [5], 'Shape F has 2 equal sides, so it is not scalene.'],
])('asked for each %s, %j is told of just one figure', (shape, answer, line) =>
  expect(explained(english, spot, { shape, figures }, answer).line).toBe(line),
);

test('a label gives what is needed to answer without seeing', () => {
  expect(figureLabel(english.say, at('4,0 7,4 3,7 0,3'), 3)).toBe(
    'D: 4 sides, of length 5, 5, 5, and 5. 4 right angles. 2 sets of parallel sides. Tilted.',
  );
  expect(angleLabel(english.say, at('5,0 0,0 3,4'), 0)).toBe('A: Opens 53 degrees. Arms of length 5 and 5.');
});

test('a parent is told only what the strength asked', () => {
  const told = difficulties.map((difficulty) => canAt(english.skills.angles, difficulty));
  expect(told.map((line) => /obtuse/.test(line))).toEqual([false, true, false]);
  expect(canAt(english.skills.build, 'easy')).not.toMatch(/tilted/);
  expect(canAt(english.skills.build, 'hard')).toMatch(/tilted/);
});
