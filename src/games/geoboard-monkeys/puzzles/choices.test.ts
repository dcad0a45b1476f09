import { expect, test } from 'vitest';
import { difficulties } from '../../../engine/game.ts';
import { streamsOf } from '../../../engine/random.ts';
import { Session } from '../../../engine/session.ts';
import { assessRuns } from '../../../play/puzzles/assess.ts';
import { puzzlesOf } from '../../../play/puzzles/set.ts';
import { testedBy, verdictOn } from '../../../play/puzzles/skill.ts';
import { playSet } from '../../../play/puzzles/testing/checks.ts';
import { isTree } from '../rules/board.ts';
import { figureAsPlaced } from '../rules/figure.ts';
import { isPolygon } from '../rules/geometry.ts';
import { angles, rivalOf } from './angles.ts';
import { shapePuzzles } from './game.ts';
import { outlines } from './outlines.ts';
import { spot } from './spot.ts';
import { degreesOf, namesOf } from './testing/choice-trials.ts';
import { at } from './testing/tree-trials.ts';

function made(skill, setting, count) {
  const random = streamsOf('choices')(JSON.stringify(setting));
  return Array.from({ length: count }, () => skill.make(setting, random, undefined));
}

test('every outline is a polygon that stands on a level base or has no level or upright side, as the game agrees', () => {
  const faults = outlines.filter((ring) => {
    const { sides, tilted } = figureAsPlaced(ring);
    const hasBase = sides.some(({ from, to }) => from.y === 0 && to.y === 0);
    const isAskew = sides.every(({ from, to }) => from.x !== to.x && from.y !== to.y);
    return !isPolygon(ring) || !(tilted ? isAskew : hasBase);
  });
  expect(faults).toEqual([]);
});

test.each(spot.shapes)('%s is asked fairly at every strength, and tests just what it says it can', (shape) => {
  for (const difficulty of difficulties) {
    const setting = { difficulty, shapes: [shape] };
    const puzzles = made(spot, setting, 60);
    const faults = puzzles.filter((puzzle) => {
      const right = puzzle.figures.filter((ring) => namesOf(ring).includes(shape));
      const disputed = { trapezoid: 'parallelogram', kite: 'rhombus' }[shape];
      return (
        puzzle.figures.length !== 6 ||
        !puzzle.figures.flat().every(isTree) ||
        right.length < 2 ||
        right.length > 4 ||
        right.length !== spot.solve(puzzle).length ||
        right.some((ring) => namesOf(ring).includes(disputed)) ||
        !testedBy(spot, puzzle) ||
        !Object.values(spot.mistaken(puzzle)).every((answer) => spot.isAnswer(puzzle, answer))
      );
    });
    expect(faults).toEqual([]);
    expect(new Set(puzzles.flatMap((puzzle) => testedBy(spot, puzzle)))).toEqual(new Set(spot.testable(setting)));
  }
});

test('a set of any two shapes tests each of their mistakes twice', () => {
  for (const [index, first] of spot.shapes.entries()) {
    for (const second of spot.shapes.slice(index + 1)) {
      const options = { skills: ['spot'], difficulty: difficulties[index % 3], count: 6, shapes: [first, second] };
      const tested = puzzlesOf(shapePuzzles, first + second, options).flatMap((puzzle) => testedBy(spot, puzzle));
      const twice = tested.filter((id, place) => tested.indexOf(id) < place);
      expect(new Set(twice), `${first} ${second}`).toEqual(new Set(spot.testable(options)));
    }
  }
});

const rectangles = {
  skill: 'spot',
  shape: 'rectangle',
  figures: [
    '0,0 8,0 8,4 0,4',
    '2,0 7,5 5,7 0,2',
    '0,0 5,0 5,5 0,5',
    '3,0 6,3 3,6 0,3',
    '0,0 7,0 8,4 1,4',
    '0,0 8,0 4,6',
  ].map(at),
};

test.each([
  [[3, 2, 1, 0], 'correct'],
  [[2, 0], 'upright-only'],
  [[0, 1], 'special-left-out'],
  [[0, 1, 2, 3, 5], 'looks-close'],
  [[0, 1, 2, 3, 4, 5], 'looks-close'],
  [[0], 'other'],
  [[0, 1, 2], 'other'],
  [[0, 1, 4], 'other'],
])('among rectangles, %j is %s', (answer, verdict) => expect(verdictOn(spot, rectangles, answer)).toBe(verdict));

test.each([[[]], [[6]], [[-1]], [[0.5]], [[1, 1]], [1], ['A'], [[{ x: 1, y: 1 }]]])('%j is no choice', (answer) => {
  for (const skill of ['spot', 'angles']) {
    const session = new Session(shapePuzzles, 'junk', { skills: [skill] });
    expect(session.play({ type: 'answer', answer })).toMatchObject({ ok: false, reason: 'wrong-form' });
  }
});

test('a focus that the shapes cannot test is refused by name', () => {
  const options = { skills: ['spot'], shapes: ['square', 'kite'], focus: 'special-left-out' };
  expect(() => new Session(shapePuzzles, '', options)).toThrow(/special-left-out.*square, kite/);
});

test('an angle is plainly of its kind, and the biggest and the longest are each plainly so', () => {
  for (const difficulty of difficulties) {
    const faults = made(angles, { difficulty }, 300).filter(({ ask, angles: all }) => {
      const degrees = all.map(degreesOf).sort((a, b) => b - a);
      const arms = all.map(([a, corner, b]) => [a, b].map(({ x, y }) => Math.hypot(x - corner.x, y - corner.y)));
      if (!all.flat().every(isTree)) return true;
      if (ask !== 'biggest') return degrees.some((each) => Math.abs(each - 90) > 1e-6 && Math.abs(each - 90) < 14);
      const [longest, ...rest] = arms.sort((a, b) => b[0] - a[0]);
      return degrees[0] - degrees[1] < 17 || Math.min(...longest) < Math.max(...rest.flat()) + 2;
    });
    expect(faults).toEqual([]);
  }
});

test('among quadrilaterals, a child who leaves squares out of the rectangles is found, and can become secure', () => {
  const options = {
    skills: ['spot'],
    shapes: ['square', 'rectangle', 'rhombus', 'parallelogram', 'trapezoid', 'kite'],
  };
  const child = ({ puzzle, session }) =>
    puzzle.shape === 'rectangle' &&
    session.view.tries === 0 && { type: 'answer', answer: spot.mistaken(puzzle)['special-left-out'] };
  const found = Array.from({ length: 20 }, (_, pupil) => {
    const runs = [0, 1, 2].map((set) => playSet(shapePuzzles, `${pupil} ${set}`, options, child).toJSON());
    const before = assessRuns([shapePuzzles], runs);
    const after = assessRuns(
      [shapePuzzles],
      [...runs, playSet(shapePuzzles, `${pupil}`, before.next.options).toJSON()],
    );
    expect(after).toMatchObject({ habits: [], standings: [{ standing: 'secure' }] });
    return before.habits.map(({ mistake }) => mistake).join();
  });
  expect(new Set(found)).toEqual(new Set(['special-left-out']));
});

test('a wrong angle is laid against one that is plainly wider, and the biggest against the next', () => {
  for (const puzzle of made(angles, { difficulty: 'hard' }, 100)) {
    const degrees = puzzle.angles.map(degreesOf);
    const [biggest, second] = [...degrees].sort((a, b) => b - a);
    for (const [index, own] of degrees.entries()) {
      const rival = degrees[rivalOf(puzzle, index)];
      if (own === biggest) expect(rival).toBeCloseTo(second);
      else expect(rival - own).toBeGreaterThan(11);
    }
  }
});

test.each(Object.entries(shapePuzzles.trail.helps['geoboard-monkeys']))(
  'the game’s mistake %s leads to a set that can be played at every strength',
  (mistake, options) => {
    for (const difficulty of difficulties)
      expect(playSet(shapePuzzles, mistake, { ...options, difficulty }).result).toMatchObject({ alone: 6 });
  },
);
