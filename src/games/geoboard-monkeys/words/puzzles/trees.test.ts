import { expect, test } from 'vitest';
import { difficulties } from '../../../../engine/game.ts';
import { streamsOf } from '../../../../engine/random.ts';
import { skillIn } from '../../../../play/puzzles/set.ts';
import { verdictOn } from '../../../../play/puzzles/skill.ts';
import { formatFor } from '../../../../text/format.ts';
import { shapePuzzles } from '../../puzzles/game.ts';
import { at, treeTrials } from '../../puzzles/testing/tree-trials.ts';
import { words as english } from '../en/puzzles.ts';
import { words as spanish } from '../es/puzzles.ts';

const languages = { en: english(formatFor('en-US')), es: spanish(formatFor('es')) };

function told(words, puzzle, answer) {
  const verdict = verdictOn(skillIn(shapePuzzles.trail, puzzle.skill), puzzle, answer);
  const correct = verdict === 'correct';
  return words.skills[puzzle.skill].explain(puzzle, { answer, correct, mistake: correct ? undefined : verdict });
}

const hunt = {
  skill: 'find-all',
  size: 3,
  family: 'triangle',
  total: 8,
  found: [at('0,0 1,0 0,1'), at('0,0 2,0 0,1')],
};
const rectangle = { skill: 'area', shape: 'rectangle' };

test.each([
  [
    { skill: 'build', shape: 'rectangle' },
    '0,0 2,0 2,2 0,2',
    'That is a square: a special rectangle. Build an ordinary one.',
  ],
  [
    { skill: 'build', shape: 'trapezoid' },
    '0,0 3,0 4,2 1,2',
    'Both pairs of sides are parallel. Make just one pair parallel.',
  ],
  [{ skill: 'build', shape: 'kite' }, '2,0 4,3 2,1 0,3', 'This corner points inwards. Build a kite with no dent.'],
  [
    { skill: 'build', shape: 'right-triangle', tilted: true },
    '0,0 2,0 0,1',
    'That is a right triangle, but it is not tilted.',
  ],
  [
    { skill: 'mirror', figure: at('1,1 4,1 4,3'), line: at('5,0 5,10') },
    '6,1 9,1 6,4',
    'Fold it, and 1 corner misses its twin.',
  ],
  [
    { skill: 'mirror', figure: at('1,1 4,1 4,3'), line: at('5,0 5,10') },
    '7,1 10,1 7,3',
    'A good flip, in the wrong place. Count the jumps to the river.',
  ],
  [
    { skill: 'mirror', figure: at('1,1 4,1 4,3'), line: at('5,0 5,10') },
    '6,2 9,2 6,4',
    'A good flip, in the wrong place. Each corner goes straight across.',
  ],
  [{ skill: 'coordinates', points: at('5,1') }, '5,1', '5 across, then 1 up. A toucan was hiding there!'],
  [{ ...rectangle, area: 24 }, '0,0 7,0 7,5 0,5', '24 is the steps round it. The area is inside: 35 tiles.'],
  [{ ...rectangle, perimeter: 12 }, '0,0 4,0 4,3 0,3', '12 is the tiles inside. The perimeter goes round: 14 steps.'],
  [{ ...rectangle, area: 24, perimeter: 20 }, '0,0 8,0 8,3 0,3', 'It has a perimeter of 22, not 20.'],
  [{ ...rectangle, perimeter: 12 }, '1,0 3,2 2,3 0,1', 'It has a perimeter of about 8.5, not 12.'],
  [{ ...rectangle, area: 24 }, '0,0 6,0 7,4 1,4', 'The set square does not fit. That is not a right angle.'],
  [
    { skill: 'coordinates', points: at('1,1 5,1 3,4') },
    '3,5 1,1 5,1',
    'This monkey went 3 across and 5 up. Count again.',
  ],
  [
    { skill: 'coordinates', points: at('2,2 4,2 3,4'), by: { x: 3, y: 1 } },
    '0,3 2,3 1,5',
    'This corner went 2 left and 1 up. Count again.',
  ],
  [hunt, '2,0 2,2 1,2', 'That fits exactly on number 2. You have it already.'],
  [hunt, '0,0 1,1 2,2', 'Three monkeys are in a line. The middle one is no corner.'],
])('%j answered with %s says “%s”', (puzzle, answer, line) => {
  expect(told(languages.en, puzzle, at(answer)).line.replaceAll('\u00a0', ' ')).toBe(line);
});

test.each(Object.keys(treeTrials))('whatever is answered in %s gets one short line in each language', (id) => {
  const skill = skillIn(shapePuzzles.trail, id);
  const random = streamsOf('lines')(id);
  for (const difficulty of difficulties) {
    for (let count = 0; count < 15; count++) {
      const puzzle = skill.make({ difficulty }, random, undefined);
      const answers = [
        skill.solve(puzzle),
        treeTrials[id].guess(puzzle, random),
        ...Object.values(skill.mistaken(puzzle)),
      ];
      for (const words of Object.values(languages)) {
        for (const { line, why } of answers.filter(Boolean).map((answer) => told(words, puzzle, answer))) {
          expect([line, ...why].join(' ')).not.toMatch(/undefined|NaN/);
          expect(line.match(/\p{L}+/gu).length, line).toBeLessThanOrEqual(15);
        }
      }
    }
  }
});

test.each(Object.entries(languages))('in %s, every stop has a piece of its own name', (_, { reward }) => {
  expect(new Set(reward.pieces).size).toBe(difficulties.length * shapePuzzles.trail.skills.length);
});
