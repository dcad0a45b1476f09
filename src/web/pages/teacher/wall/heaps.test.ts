import { expect, test } from 'vitest';
import { firstAnswersIn, wallOf } from '../../../../classroom/wall.ts';
import { Session } from '../../../../engine/session.ts';
import { gameOf } from '../../../../games/rules.ts';
import { firstQuestion, inSteadyOrder, picturesOf, questionAlong } from './heaps.ts';

const taskOf = (skill, seed = 'monday') => ({
  game: 'number-puzzles',
  seed,
  options: { skills: [skill], difficulty: 'easy' },
});

/** So many pupils, who have each answered the task's first puzzles rightly. */
function pupils(count, { game, seed, options }, puzzles = 2) {
  const session = new Session(gameOf(game), seed, options);
  const { solve } = session.game.trail.skills.find(({ id }) => id === options.skills[0]);
  while (session.view.number <= puzzles) session.play({ type: 'answer', answer: solve(session.view.puzzle) });
  return Array(count).fill(firstAnswersIn(session, 'luck'));
}

const told = ({ number, answered, heaps }) => `${heaps[0].steps[0].before.puzzle.skill} ${number}: ${answered}`;

test('the wall opens on the task that is set now, and stays with it', () => {
  const [before, now] = [taskOf('mode'), taskOf('middle')];
  const questions = wallOf([...pupils(28, before), ...pupils(3, now)]);
  const first = firstQuestion(questions, now);
  expect(told(first)).toBe('middle 1: 3');
  expect(told(questionAlong(questions, first, 2, now))).toBe('middle 2: 3');
  expect(told(firstQuestion(questions, taskOf('estimate')))).toBe('mode 1: 28');
});

test('she follows a group through its set, wherever its pupils have got to', () => {
  const [most, few] = [taskOf('middle'), taskOf('middle', 'group')];
  const questions = wallOf([...pupils(19, most, 1), ...pupils(5, most, 3), ...pupils(2, few, 1), ...pupils(2, few)]);
  const [ofMost, ofFew] = questions;
  expect([ofMost, ofFew].map(told)).toEqual(['middle 1: 24', 'middle 1: 4']);
  expect([ofMost, ofFew].map((from) => told(questionAlong(questions, from, 2)))).toEqual([
    'middle 2: 5',
    'middle 2: 2',
  ]);
  expect(told(questionAlong(questions, ofFew, 3))).toBe('middle 3: 5');
});

test('one shape is one picture whatever the order of its corners, and other shapes of its kind join its heap', () => {
  const built = (...corners) => {
    const session = new Session(gameOf('geoboard-monkeys'), 'sample');
    session.play({ type: 'generate', monkeys: corners.map(([x, y]) => ({ x, y })) });
    return firstAnswersIn(session, 'luck');
  };
  const [question] = wallOf([
    built([1, 1], [3, 1], [3, 3], [1, 3]),
    built([3, 3], [3, 1], [1, 1], [1, 3]),
    built([5, 5], [8, 5], [8, 8], [5, 8]),
    built([1, 1], [6, 1], [6, 3], [1, 3]),
  ]);
  const heaps = picturesOf(question, () => ({ onWall: {} }));
  expect(heaps.map((pictures) => `${pictures[0].heap.count} in ${pictures.length}`)).toEqual(['3 in 2', '1 in 1']);
  expect(picturesOf(question, undefined)).toEqual([]);
});

test('a heap keeps its place when another outgrows it', () => {
  const seen = [];
  inSteadyOrder(seen, ['a', 'b'], String);
  expect(inSteadyOrder(seen, ['c', 'b', 'a'], String)).toEqual(['a', 'b', 'c']);
});
