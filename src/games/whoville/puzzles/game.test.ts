import { describe, expect, test } from 'vitest';
import { difficulties } from '../../../engine/game.ts';
import { streamsOf } from '../../../engine/random.ts';
import { Session } from '../../../engine/session.ts';
import { puzzlesOf, skillIn } from '../../../play/puzzles/set.ts';
import { testedBy, verdictOn } from '../../../play/puzzles/skill.ts';
import { checkChildren, checkGolden, checkSkills } from '../../../play/puzzles/testing/checks.ts';
import golden from '../fixtures/golden-puzzles.json';
import { chancePuzzles } from './game.ts';

// The judges lay every thing out and count.
const thingsOf = ({ presents, socks }) => [...Array(presents).fill('present'), ...Array(socks).fill('sock')];
const presentsIn = (things) => things.filter((thing) => thing === 'present').length;
const compare = (a, b) => Math.sign(presentsIn(a) * b.length - presentsIn(b) * a.length);

function wordFor(things, beside, words) {
  if (!things.includes('present')) return 'impossible';
  return things.includes('sock') ? words[compare(things, beside) + 1] : 'certain';
}

function leftOf(puzzle) {
  const things = thingsOf(puzzle);
  for (const thing of puzzle.drawn) {
    expect(things).toContain(thing);
    if (!puzzle.putBack) things.splice(things.indexOf(thing), 1);
  }
  return things;
}

const trials = {
  likelihood: {
    isRight: (puzzle, answer) =>
      answer === wordFor(thingsOf(puzzle), ['present', 'sock'], ['unlikely', 'even', 'likely']),
    guess: (_, random) => random.pick(['impossible', 'unlikely', 'even', 'likely', 'certain']),
    first: () => 'impossible',
  },
  'count-the-chance': {
    isRight: (puzzle, [wins, outOf]) => wins * thingsOf(puzzle).length === outOf * puzzle.presents,
    guess: (puzzle, random) => [random.int(0, thingsOf(puzzle).length), random.int(1, thingsOf(puzzle).length)],
    first: () => [1, 2],
  },
  'better-sack': {
    isRight: ({ sacks }, answer) =>
      sacks.every((sack, index) => index === answer || compare(thingsOf(sacks[answer]), thingsOf(sack)) > 0),
    guess: (_, random) => random.int(0, 3),
    first: () => 0,
  },
  'paint-the-wheel': {
    isRight: ({ slices, chance: [wins, outOf] }, answer) => answer * outOf === wins * slices,
    guess: ({ slices }, random) => random.int(0, slices),
    first: () => 1,
  },
  'next-draw': {
    isRight: (puzzle, answer) => answer === wordFor(leftOf(puzzle), thingsOf(puzzle), ['less', 'same', 'more']),
    guess: (_, random) => random.pick(['impossible', 'less', 'same', 'more', 'certain']),
    first: () => 'same',
  },
  predict: {
    isRight: (puzzle, answer) => answer * thingsOf(puzzle).length === puzzle.draws * puzzle.presents,
    guess: ({ draws }, random) => random.int(0, draws),
    first: ({ draws }) => draws / 2,
  },
};

checkSkills(chancePuzzles, trials);
checkChildren(chancePuzzles, trials);
checkGolden(chancePuzzles, golden);

const skillOf = (id) => skillIn(chancePuzzles.trail, id);
const sack = (presents, socks) => ({ presents, socks });
const sample = (options, sets) =>
  Array.from({ length: sets }, (_, seed) =>
    puzzlesOf(chancePuzzles, `${seed}`, new Session(chancePuzzles, '', options).options),
  ).flat();
const run = (kind, length, putBack) => ({ ...sack(3, 3), drawn: Array(length).fill(kind), putBack });

test.each([
  [
    'likelihood',
    sack(1, 29),
    { unlikely: 'correct', even: 'fifty-fifty', impossible: 'all-or-nothing', certain: 'other' },
  ],
  [
    'likelihood',
    sack(15, 14),
    { likely: 'correct', even: 'fifty-fifty', certain: 'all-or-nothing', unlikely: 'other' },
  ],
  ['likelihood', sack(0, 4), { impossible: 'correct', even: 'other', unlikely: 'other' }],
  ['likelihood', sack(3, 3), { even: 'correct', certain: 'other', impossible: 'other' }],
  ['next-draw', run('sock', 3, true), { same: 'correct', more: 'it-is-due', less: 'on-a-roll', certain: 'other' }],
  ['next-draw', run('present', 3, true), { same: 'correct', less: 'it-is-due', more: 'on-a-roll' }],
  ['next-draw', run('sock', 2, false), { more: 'correct', same: 'forgot-what-went', less: 'other' }],
  ['next-draw', run('sock', 3, false), { certain: 'correct', same: 'forgot-what-went', more: 'other' }],
  ['next-draw', run('present', 3, false), { impossible: 'correct', less: 'other' }],
  [
    'count-the-chance',
    sack(5, 3),
    {
      '[5,8]': 'correct',
      '[50,80]': 'correct',
      '[5,3]': 'part-to-part',
      '[10,6]': 'part-to-part',
      '[4,8]': 'fifty-fifty',
      '[6,16]': 'wrong-part',
      '[8,5]': 'other',
      '[0,1]': 'other',
    },
  ],
  ['count-the-chance', sack(2, 2), { '[1,2]': 'correct', '[1,1]': 'part-to-part' }],
  [
    'better-sack',
    { sacks: [sack(9, 11), sack(1, 2), sack(5, 3), sack(2, 6)] },
    { 0: 'most-presents', 1: 'fewest-socks', 2: 'correct', 3: 'other' },
  ],
  [
    'paint-the-wheel',
    { slices: 12, chance: [3, 4] },
    { 9: 'correct', 3: 'painted-the-top', 4: 'painted-the-bottom', 0: 'other', 13: 'other' },
  ],
  ['paint-the-wheel', { slices: 16, chance: [1, 4] }, { 4: 'correct', 1: 'painted-the-top' }],
  [
    'predict',
    { ...sack(3, 1), draws: 20 },
    { 15: 'correct', 10: 'fifty-fifty', 3: 'gave-the-count', 5: 'wrong-part', 14: 'other', 21: 'other' },
  ],
])('%s names each answer to %j', (skill, puzzle, verdicts) => {
  for (const [text, verdict] of Object.entries(verdicts)) {
    const answer = /^[a-z]/.test(text) ? text : JSON.parse(text);
    expect(skillOf(skill).isAnswer(puzzle, answer), text).toBe(true);
    expect(verdictOn(skillOf(skill), puzzle, answer), text).toBe(verdict);
  }
});

test('a puzzle where two mistakes give one answer is not set', () => {
  expect(testedBy(skillOf('count-the-chance'), sack(2, 4))).toBeUndefined();
  expect(testedBy(skillOf('predict'), { ...sack(2, 1), draws: 6 })).toBeUndefined();
});

test.each([
  ['likelihood', ['same', 'Likely', '', 2, [1, 2]]],
  [
    'count-the-chance',
    [
      [1, 0],
      [0, 0],
      [-1, 2],
      [1, -2],
      [0.5, 1],
      [1],
      [1, 2, 3],
      0.5,
      '1/2',
      [
        { x: 1, y: 2 },
        { x: 1, y: 2 },
      ],
    ],
  ],
  ['better-sack', [4, -1, 0.5, '0', [0]]],
  ['paint-the-wheel', [-1, 1.5, '3', [1, 4]]],
  ['next-draw', ['even', 'likely', 0]],
  ['predict', [-1, 2.5, 1e300, '5', []]],
])('%s refuses junk at no cost', (skill, answers) => {
  const session = new Session(chancePuzzles, 'junk', { skills: [skill] });
  for (const answer of answers)
    expect(session.play({ type: 'answer', answer }), JSON.stringify(answer)).toMatchObject({
      ok: false,
      reason: 'wrong-form',
    });
  expect(session.view).toMatchObject({ number: 1, tries: 0 });
});

test('an equal fraction is the same wrong answer again', () => {
  const session = new Session(chancePuzzles, 'again', { skills: ['count-the-chance'] });
  session.play({ type: 'answer', answer: [5, 3] });
  expect(session.play({ type: 'answer', answer: [10, 6] })).toMatchObject({ ok: false, reason: 'same-answer' });
});

test.each([
  [{ skills: ['middle'] }, /middle/],
  [{ shapes: ['square'] }, /shapes/],
  [{ skills: ['predict'], focus: 'it-is-due' }, /it-is-due/],
  [{ skills: ['better-sack'], focus: 'most-presents' }, /most-presents.*easy/],
])('the options %j are refused by name', (options, name) => {
  expect(() => new Session(chancePuzzles, '', options)).toThrow(name);
});

test.each(['likelihood', 'next-draw'])('no one word is right over a third of the time at %s in mixed sets', (id) => {
  const answers = sample({ skills: [id, 'predict'], count: 2 }, 1000)
    .filter(({ skill }) => skill === id)
    .map(skillOf(id).solve);
  for (const word of new Set(answers)) expect(answers.filter((each) => each === word).length).toBeLessThan(334);
});

describe.each(difficulties.map((difficulty, level) => [difficulty, level]))('at %s', (difficulty, level) => {
  const puzzles = sample({ difficulty, count: 30 }, 12);
  const size = (each) => thingsOf(each).length;
  const sizes = ({ sacks }) => [...new Set(sacks.map(size))].sort((a, b) => a - b);

  test('every puzzle keeps to its strength', () => {
    const fits = {
      likelihood: (puzzle) => size(puzzle) <= [6, 12, 30][level],
      'count-the-chance': (puzzle) => size(puzzle) <= [8, 14, 20][level],
      'better-sack': (puzzle) =>
        sizes(puzzle).length === [1, 2, 4][level] && (level !== 1 || sizes(puzzle)[1] === 2 * sizes(puzzle)[0]),
      'paint-the-wheel': ({ slices, chance: [, outOf] }) =>
        [[2, 4].includes(outOf), outOf <= 6, [20, 24].includes(slices)][level],
      'next-draw': ({ drawn }) =>
        new Set(drawn).size === 1 && [drawn.length <= 2, drawn.length === 3, drawn.length >= 4][level],
      predict: ({ draws }) => draws <= [20, 60, 1000][level] && draws % 2 === 0,
    };
    expect(puzzles.filter((puzzle) => !fits[puzzle.skill](puzzle))).toEqual([]);
  });

  test('the draws are a true sample of each puzzle’s chance', () => {
    const random = streamsOf('luck')(difficulty);
    const share = (things) => presentsIn(things) / things.length;
    const chanceOf = (puzzle) => {
      if (puzzle.sacks) return Math.max(...puzzle.sacks.map((each) => share(thingsOf(each))));
      return puzzle.chance
        ? puzzle.chance[0] / puzzle.chance[1]
        : share(puzzle.drawn ? leftOf(puzzle) : thingsOf(puzzle));
    };
    for (const puzzle of puzzles.slice(0, 60)) {
      const runs = Array.from({ length: 20 }, () => skillOf(puzzle.skill).draw(puzzle, random));
      const [draws, chance] = [runs.flat(), chanceOf(puzzle)];
      const { wins, outOf } = skillOf(puzzle.skill).chance(puzzle);
      expect(wins / outOf).toBe(chance);
      expect(runs[0]).toHaveLength(puzzle.draws ?? 200);
      const off = Math.abs(draws.filter(Boolean).length - draws.length * chance);
      expect(off).toBeLessThanOrEqual(4 * Math.sqrt(draws.length * chance * (1 - chance)));
    }
  });
});
