import { expect, test } from 'vitest';
import { Session } from '../../engine/session.ts';
import { pieceAt, starsOf, withStars } from './stars.ts';
import { toy } from './testing/toy.ts';

const start = (options) => new Session(toy, 'monday', { skills: ['add'], ...options });
const give = (session, off) => session.play({ type: 'answer', answer: session.view.puzzle.a + off });
const hint = (session) => session.play({ type: 'hint' });

test('a puzzle ends alone, helped or missed, for 100, 50 or 0', () => {
  const session = start({ count: 4 });
  expect(give(session, 0).events).toEqual([
    { type: 'judged', correct: true, ending: 'alone', tested: ['one-over'] },
    { type: 'coaching', skill: 1 },
  ]);
  expect(give(session, 1).events.at(-1)).toEqual({ type: 'coaching', mistake: 'one-over', skill: 0 });
  expect(session.view).toMatchObject({ number: 2, tries: 1 });
  expect(give(session, 0).events).toEqual([{ type: 'judged', correct: true, ending: 'helped' }, { type: 'coaching' }]);
  expect(session.play(hint(session).events[0].move).events[0].ending).toBe('helped');
  give(session, 5);
  expect(give(session, 6).events[0]).toEqual({ type: 'judged', correct: false, mistake: 'other', ending: 'missed' });
  expect(session.result).toEqual({ outcome: 'won', alone: 1, helped: 2, missed: 1, score: 200, hints: 1 });
});

test('junk, a wrong form and the same wrong answer again cost nothing, and a hint outlasts them', () => {
  const session = start();
  hint(session);
  const reasons = [undefined, {}, Number.NaN, 'x'.repeat(21), Array(31).fill(1), 1.5, 'ten'].map(
    (answer) => session.play({ type: 'answer', answer }).reason,
  );
  expect(reasons).toEqual([...Array(5).fill('invalid-move'), 'wrong-form', 'wrong-form']);
  expect(give(session, 0).events[0].ending).toBe('helped');
  give(session, 1);
  expect([give(session, 1).reason, session.view.tries]).toEqual(['same-answer', 1]);
});

test.each([
  [{ skills: ['juggle'] }, /"skills.0": "juggle" is not a skill/],
  [{ skills: [] }, /"skills": must be a list/],
  [{ skills: 'add' }, /"skills": must be a list/],
  [{ skills: ['add', 'hunt'] }, /hunt is a set by itself/],
  [{ count: 31 }, /"count": must be a whole number from 1 to 30/],
  [{ count: 2.5 }, /"count"/],
  [{ focus: 'other' }, /"focus": "other" is not a mistake/],
  [{ skills: ['hunt'], focus: 'one-over' }, /"focus": one-over is no mistake of the "skills" hunt/],
  [{ focus: 'no-carry' }, /"focus": no-carry is not tested at the "difficulty" easy/],
  [{ shapes: ['kite'] }, /"shapes" narrows none of the "skills" add/],
  [{ skills: ['more'], shapes: ['blob'] }, /"blob" is not a shape/],
  [{ speed: 2 }, /"speed" is unknown/],
])('the options %j are refused by name', (options, message) => {
  expect(() => start(options)).toThrow(message);
});

test('by default a set is six easy puzzles of every measured skill, and no answer changes the next', () => {
  const met = (off) => {
    const session = new Session(toy, 'monday');
    expect(session.options).toEqual({ skills: ['add', 'more'], difficulty: 'easy', count: 6 });
    while (!session.result) give(session, off + session.view.tries);
    return [...new Set(session.steps.map(({ before }) => before.puzzle))];
  };
  expect(met(1)).toEqual(met(0));
  expect(met(0).filter(({ skill }) => skill === 'add')).toHaveLength(3);
});

test('a hunt has no tries, names no mistake, and has a star for each third', () => {
  const session = start({ skills: ['hunt'] });
  const stars = [7, 8, 9, 2, 2, 1, 3].map((answer) => {
    expect(session.play({ type: 'answer', answer }).events.at(-1)).toEqual({ type: 'coaching' });
    return starsOf(toy.trail, { run: session.toJSON(), status: 'playing', levels: session.levels }).stars;
  });
  expect(stars).toEqual([0, 0, 0, 1, 1, 2, 3]);
  expect([session.view.count, session.view.tries, session.result.alone]).toEqual([1, 0, 1]);
});

test('a stop has one star for finishing, two for four alone and three for five, and keeps its best', () => {
  const set = (levels, options, status = 'won') => ({
    id: `${levels}`,
    startedAt: levels,
    status,
    levels,
    run: start(options).toJSON(),
  });
  expect([0, 3, 4, 5, 6].map((alone) => starsOf(toy.trail, set(alone)).stars)).toEqual([1, 1, 2, 3, 3]);
  const others = [set(5, { difficulty: 'hard' }, 'stopped'), set(9, { count: 9 }), set(6, { skills: ['add', 'more'] })];
  expect(withStars({}, toy.trail, [set(6), set(5), set(1), ...others])).toEqual({ 'add easy': { stars: 3, by: '5' } });
});

test('a skill that is added last changes no stop’s piece', () => {
  const longer = { ...toy.trail, skills: [...toy.trail.skills, { id: 'new' }] };
  for (const trail of [toy.trail, longer])
    expect(['add easy', 'add hard', 'more medium'].map((stop) => pieceAt(trail, stop))).toEqual([0, 2, 4]);
  expect(pieceAt(longer, 'new easy')).toBe(9);
});
