import type { Random } from '../../../engine/random.ts';
import type { Skill } from '../../../play/puzzles/skill.ts';
import type { Point } from '../rules/board.ts';
import { distance } from '../rules/geometry.ts';
import { CHOICES, indexesOf, isChoice, keyOfChoice } from './choices.ts';
import { cosineAt } from './likeness.ts';
import { EDGE, placed, pointsOf, turned } from './points.ts';

export type AngleKind = 'right' | 'acute' | 'obtuse';
export type Angle = [arm: Point, corner: Point, arm: Point];

export interface AnglesPuzzle {
  skill: 'angles';
  ask: AngleKind | 'biggest';
  angles: Angle[];
}

type Mistake = 'upright-only' | 'swapped-names' | 'longer-arms';
type Range = readonly [least: number, most: number];

export function kindOf(angle: Angle): AngleKind {
  const cosine = cosineAt(...angle);
  return cosine === 0 ? 'right' : cosine > 0 ? 'acute' : 'obtuse';
}

const hasLevelArm = ([a, corner, b]: Angle): boolean => a.y === corner.y || b.y === corner.y;

const CORNER = { x: 0, y: 0 };
/** As cosines. An acute or obtuse angle is at least 14 degrees from a right angle. */
const OPENINGS: Record<'acute' | 'obtuse', Range> = { acute: [0.25, 0.92], obtuse: [-0.9, -0.25] };
const [SHORT, USUAL, LONG]: [Range, Range, Range] = [
  [4, 5],
  [4, 7],
  [7, 9],
];
/** The arms of tilted right angles, before one is given a quarter turn. */
const SQUARE_ARMS = [
  pointsOf(3, 3, 4, 4, 5, 5),
  pointsOf(4, 2, 6, 3),
  pointsOf(6, 2, 3, 1),
  pointsOf(4, 3),
  pointsOf(5, 2),
  pointsOf(5, 3),
];

const isIn = ([least, most]: Range, value: number): boolean => value >= least && value <= most;

/** Flips it or turns it over, which keeps a level arm level, and puts it on the board. */
function laid(a: Point, b: Point, random: Random): Angle {
  const way = 2 * random.int(0, 3);
  const points = [a, CORNER, b].map((point) => turned(point, way));
  return placed(points, random, 0, EDGE) as Angle;
}

function rightAngle(isLevel: boolean, random: Random): Angle {
  if (isLevel) return laid({ x: random.int(...USUAL), y: 0 }, { x: 0, y: random.int(...USUAL) }, random);
  const arms = random.pick(SQUARE_ARMS);
  const way = random.int(0, 1);
  return laid(turned(random.pick(arms), way), turned(random.pick(arms), way + 1), random);
}

/** A tilted one has no upright arm either, so that nobody could call it level. */
function opening(cosines: Range, arms: Range, isLevel: boolean, random: Random): Angle {
  const [, most] = arms;
  for (;;) {
    const a = isLevel ? { x: random.int(...arms), y: 0 } : { x: random.int(2, 5), y: random.int(2, 5) };
    const b = { x: random.int(-most, most), y: random.int(1, most) };
    const fits = (isLevel || b.x !== 0) && a.x - b.x <= EDGE && isIn(arms, distance(CORNER, b));
    if (fits && isIn(cosines, cosineAt(a, CORNER, b))) return laid(a, b, random);
  }
}

function toName(ask: AngleKind, random: Random, aim: Mistake | undefined): Angle[] {
  const count = random.int(2, 4);
  const hasTilted = aim === 'upright-only' || random.int(1, 4) > 1;
  const [first, second]: [AngleKind, AngleKind] =
    ask === 'right' ? ['acute', 'obtuse'] : [ask === 'acute' ? 'obtuse' : 'acute', 'right'];
  return Array.from({ length: CHOICES }, (_, index) => {
    const other = index === count + 1 || (ask === 'right' && index > count && random.int(0, 1)) ? second : first;
    const kind = index < count ? ask : other;
    const isLevel = index === 0 || (index < count && !hasTilted) || (index > 1 && random.int(0, 1) === 0);
    return kind === 'right' ? rightAngle(isLevel, random) : opening(OPENINGS[kind], USUAL, isLevel, random);
  });
}

/** All have a level arm, so that only the arms' lengths can mislead. The biggest leads by 17 degrees or more. */
function toCompare(random: Random, aim: Mistake | undefined): Angle[] {
  const longest = random.int(aim ? 1 : 0, CHOICES - 1);
  const top = longest === 0 ? -0.1 : random.pick([-0.7, -0.45, -0.1]);
  return Array.from({ length: CHOICES }, (_, index) => {
    const cosines: Range = index === 0 ? [top - 0.2, top] : [top + 0.3, index === 1 ? top + 0.75 : 0.92];
    return opening(cosines, index === longest ? LONG : SHORT, true, random);
  });
}

function greatest(values: readonly number[]): number[] {
  return [values.indexOf(Math.max(...values))];
}

const ofKind = (angles: readonly Angle[], kind: AngleKind): number[] =>
  indexesOf(angles, (angle) => kindOf(angle) === kind);

const solve = ({ ask, angles }: AnglesPuzzle): number[] =>
  ask === 'biggest' ? greatest(angles.map((angle) => -cosineAt(...angle))) : ofKind(angles, ask);

/** The angle to lay on this one: the next wider, which gives least away, or for the widest the next narrower. */
export function rivalOf({ angles: all }: AnglesPuzzle, index: number): number {
  const cosines = all.map((angle) => cosineAt(...angle));
  const own = cosines[index] as number;
  // One that is only a hair wider would show nothing.
  const wider = cosines.filter((cosine) => cosine < own - 0.2);
  return cosines.indexOf(wider.length > 0 ? Math.max(...wider) : Math.min(...cosines.filter((cosine) => cosine > own)));
}

const TESTABLE = { easy: ['upright-only'], medium: ['upright-only', 'swapped-names'], hard: ['longer-arms'] } as const;

export const angles: Skill<AnglesPuzzle, number[], Mistake> = {
  id: 'angles',
  mistakes: ['upright-only', 'swapped-names', 'longer-arms'],
  testable: ({ difficulty }) => TESTABLE[difficulty],
  make({ difficulty }, random, aim) {
    if (difficulty === 'hard')
      return { skill: 'angles', ask: 'biggest', angles: random.shuffle(toCompare(random, aim)) };
    const ask = difficulty === 'easy' ? 'right' : random.pick(['acute', 'obtuse'] as const);
    return { skill: 'angles', ask, angles: random.shuffle(toName(ask, random, aim)) };
  },
  solve,
  mistaken(puzzle) {
    const { ask, angles: all } = puzzle;
    if (ask === 'biggest')
      return { 'longer-arms': greatest(all.map(([a, corner, b]) => distance(a, corner) + distance(b, corner))) };
    return {
      'upright-only': solve(puzzle).filter((index) => hasLevelArm(all[index] as Angle)),
      ...(ask !== 'right' && { 'swapped-names': ofKind(all, ask === 'acute' ? 'obtuse' : 'acute') }),
    };
  },
  isAnswer: (_, answer) => isChoice(answer),
  key: keyOfChoice,
};
