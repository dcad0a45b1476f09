import { describe, expect, test } from 'vitest';
import { difficulties } from '../../../engine/game.ts';
import { streamsOf } from '../../../engine/random.ts';
import { Session } from '../../../engine/session.ts';
import { puzzlesOf } from '../../../play/puzzles/set.ts';
import { testableBy, verdictOn } from '../../../play/puzzles/skill.ts';
import { trees } from '../rules/board.ts';
import { judgeShape } from '../rules/judge.ts';
import { area } from './area.ts';
import { build } from './build.ts';
import { coordinates } from './coordinates.ts';
import { twinOf } from './find-all.ts';
import { shapePuzzles } from './game.ts';
import { mirror } from './mirror.ts';
import { at, isPlain, measured, treeTrials } from './testing/tree-trials.ts';

const open = (options, seed = 'monday') => new Session(shapePuzzles, seed, options);
const puzzles = (options, seed = 'monday') => puzzlesOf(shapePuzzles, seed, open({ count: 30, ...options }).options);
const give = (session, answer) => session.play({ type: 'answer', answer });

describe('build', () => {
  test.each([
    ['rectangle', '0,0 3,0 3,3 0,3', 'special-case'],
    ['rectangle', '0,0 3,0 4,2 1,2', 'no-right-angle'],
    ['rectangle', '0,0 3,0 2,2 0,2', 'not-parallel'],
    ['rectangle', '1,0 4,3 0,1 3,4', 'correct'],
    ['kite', '2,0 4,3 2,4 0,3', 'correct'],
    ['kite', '2,0 4,3 2,6 0,3', 'special-case'],
    ['kite', '0,0 2,0 2,2 0,2', 'special-case'],
    ['kite', '2,0 4,3 2,4 1,3', 'unequal-sides'],
    ['kite', '2,0 4,3 2,1 0,3', 'other'],
    ['kite', '2,0 2,1 4,3 0,3', 'other'],
    ['kite', '2,0 4,3 2,3 0,3', 'flat-corner'],
    ['trapezoid', '0,0 3,0 4,2 1,2', 'special-case'],
    ['square', '0,0 3,0 3,3', 'corner-count'],
  ])('a %s at %s is %s', (shape, corners, verdict) => {
    expect(verdictOn(build, { shape, pinned: [] }, at(corners))).toBe(verdict);
  });

  test('the verdict is the game’s, for every shape that the game has', () => {
    const random = streamsOf('corners')('build');
    const few = trees.filter(({ x, y }) => x < 4 && y < 4);
    for (const shape of build.shapes.filter((each) => each !== 'kite' && each !== 'rectangle')) {
      for (let count = 0; count < 300; count++) {
        const corners = random.shuffle(few).slice(0, random.int(3, 4));
        const { mistake, verdict } = judgeShape(corners, shape);
        expect(verdictOn(build, { shape, pinned: [] }, corners)).toBe(mistake ?? verdict);
      }
    }
  });

  test.each(build.shapes.flatMap((shape) => difficulties.map((difficulty) => [shape, difficulty])))(
    'a %s can be asked at %s, with its pins and every mistake that it claims to test',
    (shape, difficulty) => {
      for (const focus of testableBy(build, { difficulty, shapes: [shape] })) {
        const set = puzzles({ skills: ['build'], shapes: [shape], difficulty, focus });
        expect(set.filter((puzzle) => build.mistaken(puzzle)[focus]).length).toBeGreaterThanOrEqual(20);
        for (const puzzle of set) {
          const solution = build.solve(puzzle);
          expect(puzzle.shape).toBe(shape);
          expect(puzzle.pinned).toHaveLength(difficulty === 'easy' ? solution.length - 1 : 2);
          expect(treeTrials.build.isRight(puzzle, solution)).toBe(true);
          if (difficulty === 'hard')
            expect(measured(solution).headings.filter((heading) => heading % 90 === 0)).toEqual([]);
        }
      }
    },
  );

  test('at hard, the pins alone leave no upright answer', () => {
    for (const { shape, pinned, tilted } of puzzles({ skills: ['build'], difficulty: 'hard', count: 8 })) {
      const beside = trees.filter(({ x, y }) => pinned.some((pin) => pin.x === x || pin.y === y));
      const rest = shape.endsWith('triangle')
        ? beside.map((c) => [c])
        : beside.flatMap((c) => trees.map((d) => [c, d]));
      expect(tilted).toBeUndefined();
      const answers = rest.map((more) => [...pinned, ...more]).filter((corners) => isPlain(shape, corners));
      expect(answers.filter((corners) => measured(corners).headings.some((heading) => heading % 90 === 0))).toEqual([]);
    }
  });

  test('where the pins would allow an upright shape, the puzzle rules it out', () => {
    const puzzle = { shape: 'right-triangle', pinned: at('2,2 4,3'), tilted: true };
    expect(verdictOn(build, puzzle, at('2,2 4,3 4,2'))).toBe('other');
    expect(verdictOn(build, puzzle, at('2,2 4,3 3,5'))).toBe('correct');
  });

  test('an answer without a pinned corner is refused', () => {
    const session = open({ skills: ['build'] });
    expect(give(session, build.solve(session.view.puzzle).slice(1)).ok).toBe(false);
  });

  test('a focus that three pinned corners rule out is refused by name', () => {
    expect(() => open({ skills: ['build'], shapes: ['rhombus'], focus: 'special-case' })).toThrow(
      /focus.*easy.*rhombus/,
    );
  });
});

test.each([
  ['5,0 5,10', '6,1 9,1 6,3', 'correct'],
  ['5,0 5,10', '6,3 9,1 6,1', 'correct'],
  ['5,0 5,10', '6,1 9,1 9,3', 'slid'],
  ['5,0 5,10', '5,1 8,1 5,3', 'wrong-distance'],
  ['5,0 5,10', '6,2 9,2 6,4', 'wrong-distance'],
  ['5,0 5,10', '6,3 9,3 9,1', 'other'],
  ['5,0 5,10', '6,1 9,1', 'other'],
  ['0,0 10,10', '1,1 1,4 3,4', 'correct'],
  ['0,0 10,10', '1,5 4,5 1,7', 'ignored-slant'],
  ['0,0 10,10', '1,7 4,7 4,5', 'ignored-slant'],
  ['0,0 10,10', '1,7 4,7 1,5', 'other'],
])('mirror: across the river %s, %s is %s', (line, answer, verdict) => {
  expect(verdictOn(mirror, { figure: at('1,1 4,1 4,3'), line: at(line) }, at(answer))).toBe(verdict);
});

test.each(difficulties)('mirror: at %s the river runs as it should, with the figure on one side', (difficulty) => {
  for (const { figure, line } of puzzles({ skills: ['mirror'], difficulty })) {
    const [across, up] = [line[1].x - line[0].x, line[1].y - line[0].y];
    const sides = new Set(figure.map(({ x, y }) => Math.sign(across * (y - line[0].y) - up * (x - line[0].x)) + 0));
    expect(sides.has(1) && sides.has(-1)).toBe(false);
    if (difficulty === 'easy') expect([across, sides.has(0)]).toEqual([0, true]);
    if (difficulty === 'medium') expect([across * up + 0, sides.has(0)]).toEqual([0, false]);
    if (difficulty === 'hard') expect(Math.abs(across)).toBe(Math.abs(up));
  }
});

test.each([
  [{ area: 25 }, '0,0 5,0 5,5 0,5', 'correct'],
  [{ area: 25 }, '3,0 7,3 4,7 0,4', 'correct'],
  [{ area: 24 }, '0,0 7,0 7,5 0,5', 'swapped-measures'],
  [{ area: 24 }, '0,0 5,0 5,3 0,3', 'counted-trees'],
  [{ area: 24 }, '0,0 6,0 7,4 1,4', 'other'],
  [{ area: 24 }, '0,0 6,0 0,4', 'other'],
  [{ perimeter: 12 }, '0,0 4,0 4,3 0,3', 'swapped-measures'],
  [{ perimeter: 12 }, '0,0 3,0 3,1 0,1', 'counted-trees'],
  [{ area: 24, perimeter: 20 }, '0,0 10,0 10,2 0,2', 'swapped-measures'],
  [{ area: 24, perimeter: 20 }, '0,0 5,0 5,4 0,4', 'swapped-measures'],
  [{ area: 24, perimeter: 20 }, '0,0 8,0 8,3 0,3', 'other'],
  [{ shape: 'right-triangle', area: 8 }, '2,0 6,4 0,2', 'correct'],
  [{ shape: 'right-triangle', area: 8 }, '0,0 4,0 0,2', 'forgot-to-halve'],
  [{ shape: 'right-triangle', area: 8 }, '0,0 3,0 0,3', 'counted-trees'],
  [{ shape: 'right-triangle', area: 8 }, '0,0 4,0 1,4', 'other'],
])('area: for %o, %s is %s', (asked, answer, verdict) => {
  expect(verdictOn(area, { shape: 'rectangle', ...asked }, at(answer))).toBe(verdict);
});

test('area: no rectangle has the number asked for both as its perimeter and as its count of trees', () => {
  const sides = trees.filter(({ x, y }) => x * y > 0);
  for (const puzzle of puzzles({ skills: ['area'] })) {
    expect(sides.filter(({ x, y }) => 2 * (x + y) === puzzle.area && (x + 1) * (y + 1) === puzzle.area)).toEqual([]);
  }
});

test.each([
  [{ points: at('3,5') }, '5,3', 'swapped-x-y'],
  [{ points: at('3,5') }, '2,4', 'counted-from-one'],
  [{ points: at('3,5') }, '2,5', 'other'],
  [{ points: at('3,5') }, '3,5 4,4', 'other'],
  [{ points: at('0,0 2,0 1,2'), by: { x: 4, y: 1 } }, '5,3 4,1 6,1', 'correct'],
  [{ points: at('0,0 2,0 1,2'), by: { x: 4, y: 1 } }, '1,4 3,4 2,6', 'swapped-x-y'],
  [{ points: at('0,0 2,0 1,2'), by: { x: 4, y: 1 } }, '3,0 5,0 4,2', 'counted-from-one'],
])('coordinates: for %j, %s is %s', (puzzle, answer, verdict) => {
  expect(verdictOn(coordinates, puzzle, at(answer))).toBe(verdict);
});

describe('find-all', () => {
  /** Every list of so many different trees, in every order. */
  const orders = (points, count) =>
    count === 0
      ? [[]]
      : points.flatMap((first) =>
          orders(
            points.filter((other) => other !== first),
            count - 1,
          ).map((rest) => [first, ...rest]),
        );

  test.each([
    ['easy', 8],
    ['medium', 8],
    ['hard', 16],
  ])('at %s, hints find %i, and then no outline on the board is new', (difficulty, total) => {
    const session = open({ skills: ['find-all'], difficulty });
    while (!session.result)
      expect(session.play(session.play({ type: 'hint' }).events[0].move).events[0].correct).toBe(true);
    const { puzzle } = session.view;
    expect([puzzle.total, puzzle.found.length]).toEqual([total, total]);
    const board = trees.filter(({ x, y }) => x < puzzle.size && y < puzzle.size);
    const outlines =
      difficulty === 'medium'
        ? orders(board, 2).map(([a, b]) => [
            a,
            b,
            { x: b.x + a.y - b.y, y: b.y + b.x - a.x },
            { x: a.x + a.y - b.y, y: a.y + b.x - a.x },
          ])
        : orders(board, puzzle.found[0].length);
    const skill = shapePuzzles.trail.skills.at(-1);
    expect(
      outlines.filter((outline) => skill.isAnswer(puzzle, outline) && verdictOn(skill, puzzle, outline) === 'correct'),
    ).toEqual([]);
  });

  test('a repeat is wrong with no mistake and costs no try, and the same trees in another order can be new', () => {
    const session = open({ skills: ['find-all'], difficulty: 'hard' });
    const judged = (text) => give(session, at(text)).events[0];
    expect(judged('0,0 2,0 1,1 1,2').correct).toBe(true);
    expect(judged('2,2 2,0 1,1 0,1')).toEqual({ type: 'judged', correct: false });
    expect(judged('0,0 1,1 2,0 1,2').correct).toBe(true);
    expect(judged('0,0 1,1 1,0 0,1').correct).toBe(false);
    expect(judged('0,0 1,0 1,1 0,1').correct).toBe(true);
    expect(session.view).toMatchObject({ tries: 0, puzzle: { found: { length: 3 } } });
    expect(twinOf(session.view.puzzle, at('2,2 2,0 1,1 0,1'))).toEqual({ place: 0, corners: at('0,0 2,0 1,1 1,2') });
  });

  test('a repeat that can slide onto its twin does not turn', () => {
    expect(twinOf({ found: [at('0,0 1,0 1,1 0,1')] }, at('2,2 2,1 1,1 1,2')).corners).toEqual(at('1,1 1,0 0,0 0,1'));
  });

  test('a tree that the small board lacks is refused', () => {
    expect(give(open({ skills: ['find-all'] }), at('0,0 3,0 0,1')).reason).toBe('wrong-form');
  });
});

test.each(['build', 'mirror', 'area', 'coordinates', 'find-all'])('%s refuses junk, at no cost', (skill) => {
  const session = open({ skills: [skill] });
  const junk = [
    3,
    'square',
    [],
    [1, 2, 3],
    at('0,0 1,0 0,11'),
    at('0,0 1,0 0.5,1'),
    at('0,0 1,0 -1,1'),
    at('0,0 1,1 1,1'),
  ];
  for (const answer of junk) expect(give(session, answer).reason).toBe('wrong-form');
  expect(session.steps).toEqual([]);
});

test('area: a rectangle that has one of its two measures right is never called a swap', () => {
  for (const puzzle of puzzles({ skills: ['area'], difficulty: 'hard' })) {
    for (const { x, y } of trees.filter(({ x, y }) => x * y === puzzle.area || 2 * (x + y) === puzzle.perimeter)) {
      expect(verdictOn(area, puzzle, at(`0,0 ${x},0 ${x},${y} 0,${y}`))).not.toBe('swapped-measures');
    }
  }
});
