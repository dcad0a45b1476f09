import { expect, test } from 'vitest';
import { difficulties } from '../../engine/game.ts';
import { streamsOf } from '../../engine/random.ts';
import { Session } from '../../engine/session.ts';
import { numberCruncher } from '../../games/number-cruncher/rules/game.ts';
import { assessRuns } from './assess.ts';
import { learn, learnFrom, noKnowledge } from './knowledge.ts';
import { toy } from './testing/toy.ts';

let seeds = 0;

/** A letter a puzzle: right, a mistake and then right, another wrong answer and then right, or a hint copied. */
function played(letters, options) {
  const session = new Session(toy, `${seeds++}`, { skills: ['add'], ...options });
  for (const letter of letters) {
    const { a } = session.view.puzzle;
    if (letter === 'h') session.play({ type: 'hint' });
    for (const off of { m: [1, 0], o: [5, 0] }[letter] ?? [0]) session.play({ type: 'answer', answer: a + off });
  }
  return session;
}

const set = (letters, options) => played(letters, options).toJSON();
const assess = (...runs) => assessRuns([toy, numberCruncher], runs);

test.each([
  [['rrrrr'], 'starting'],
  [['rrrrrm'], 'secure'],
  [['rrrrmh'], 'not-yet'],
  [['mmmmmm', 'rrrrr'], 'secure'],
  [['rrrrrr', 'oo'], 'not-yet'],
  [['hhhhhh', 'hhhhhh'], 'not-yet'],
])('the sets %j stand as %s', (sets, standing) => {
  expect(assess(...sets.map((letters) => set(letters))).standings).toEqual([
    { skill: 'add', difficulty: 'easy', standing },
  ]);
});

test.each([
  [['mmmmr'], false],
  [['mmmmm'], true],
  [['mmmmmr', 'rr'], true],
  [['mmmmmr', 'rrr'], false],
  [['mmmmmr', 'hhhhhh', 'rr'], true],
  [['oooooo', 'oooooo'], false],
])('the sets %j show a habit: %s', (sets, isHabit) => {
  expect(assess(...sets.map((letters) => set(letters))).habits).toEqual(
    isHabit ? [{ skill: 'add', mistake: 'one-over' }] : [],
  );
});

test('next is the first stop that is not secure, or a set on the latest run’s mistake', () => {
  const next = (...runs) => assess(...runs).next.options;
  expect(assess().next).toEqual({ game: 'toy-puzzles', options: { skills: ['add'], difficulty: 'easy' } });
  expect(next(set('rrrrro'))).toEqual({ skills: ['more'], difficulty: 'easy' });
  expect(next(set('rrrrrr'), set('rrrrrr', { skills: ['more'] }))).toEqual({ skills: ['add'], difficulty: 'medium' });
  expect(next(set('rmoorr', { difficulty: 'hard' }), set(''))).toEqual({
    skills: ['add'],
    difficulty: 'hard',
    focus: 'one-over',
  });
});

test('a habit comes before a commoner mistake', () => {
  const mixed = new Session(toy, 'mixed', { skills: ['add', 'more'] });
  for (let slips = 0; !mixed.result; ) {
    const { skill, a } = mixed.view.puzzle;
    const errs = mixed.view.tries === 0 && (skill === 'more' || slips++ === 0);
    mixed.play({ type: 'answer', answer: a + Number(errs) });
  }
  expect(assess(mixed.toJSON()).next.options.skills).toEqual(['more']);
  expect(assess(set('mmmmmm'), mixed.toJSON()).next.options.skills).toEqual(['add']);
});

test('after two focused sets with no gain, it goes down a strength', () => {
  const focused = (letters) => set(letters, { difficulty: 'hard', focus: 'one-over' });
  const strength = (...sets) => assess(...sets.map(focused)).next.options.difficulty;
  expect([
    strength('mmmmmm'),
    strength('mmmmmm', 'mmmmmm'),
    strength('mmmmmm', 'mmmrrr'),
    strength('mrrrrr', 'mrrrrr'),
  ]).toEqual(['hard', 'medium', 'hard', 'hard']);
});

test('a game’s mistake leads to the skill that helps, at the first strength that tests it', () => {
  const game = new Session(numberCruncher, 'monday', { difficulty: 'hard' });
  for (const value of [1000, 2, 1]) game.play({ type: 'guess', value });
  const [mistake] = game.steps.at(-1).events.flatMap((event) => event.mistake ?? []);
  const helped = {
    ...toy,
    trail: { ...toy.trail, helps: { 'number-cruncher': { [mistake]: { skills: ['more'], focus: 'no-carry' } } } },
  };
  expect(assessRuns([helped, numberCruncher], [game.toJSON()]).next.options).toEqual({
    skills: ['more'],
    focus: 'no-carry',
    difficulty: 'medium',
  });
});

test('a run that does not replay is passed over', () => {
  const good = set('rrrrrr');
  expect(assess(good, { ...set('mm'), rules: 9 }, { ...good, game: 'chess' }, { ...good, moves: [7] })).toEqual(
    assess(good),
  );
});

test('skipping the sets that cannot matter gives what reading them all does, in any order', () => {
  const random = streamsOf('history')('sets');
  const sessions = Array.from({ length: 150 }, () =>
    played(
      Array.from({ length: random.int(0, 6) }, () => random.pick('rmohh')),
      {
        skills: random.pick([['add'], ['more'], ['add', 'more']]),
        difficulty: random.pick(difficulties),
      },
    ),
  );
  const whole = noKnowledge();
  for (const [at, { steps, options }] of sessions.entries()) {
    for (const step of steps) learn(whole, toy, { id: `${at}`, at, difficulty: options.difficulty }, step);
  }
  const dated = random.shuffle(sessions.map((session, at) => ({ id: `${at}`, at, run: session.toJSON() })));
  expect(learnFrom(noKnowledge(), [toy], dated)).toEqual(whole);
  expect(learnFrom(learnFrom(noKnowledge(), [toy], dated.slice(0, 90)), [toy], dated.slice(60))).toEqual(whole);
});
