import type { Point } from './board.ts';
import { type Family, familiesOf } from './families.ts';
import {
  areaOf,
  areParallel,
  around,
  dot,
  isBetween,
  isSimple,
  perimeterOf,
  signedDoubleArea,
  squaredDistance,
  turn,
  turnAt,
} from './geometry.ts';
import { outlineOf } from './outline.ts';

/** A length to show. When it is not `exact` it has been rounded. */
export interface Length {
  value: number;
  exact: boolean;
}

export interface Side {
  from: Point;
  to: Point;
  squaredLength: number;
  /** Two sides of a figure have the same value only if they are equal, and a whole one only if it is exact. */
  length: Length;
  /** From 0, and shared by the sides of one length. Absent when no other side is as long. */
  equalGroup?: number;
  /** From 0, and shared by parallel sides. Absent when no other side is parallel. */
  parallelGroup?: number;
}

/** What some monkeys make when they are joined, with everything that can be marked on it. */
export interface Figure {
  /** Every monkey, in the order joined. */
  outline: Point[];
  /** The monkeys partway along a straight side. */
  flat: Point[];
  /** From corner to corner, so a flat monkey splits none. Monkeys in one line make one side. */
  sides: Side[];
  rightAngles: Point[];
  /** The corners that point inwards. */
  dents: Point[];
  /** The most particular first. Empty when the monkeys enclose nothing. */
  families: Family[];
  /** Whether the sides that a textbook draws level or upright are slanted. */
  tilted: boolean;
  /** In unit squares: a whole number or a half. */
  area: number;
  perimeter: Length;
}

function rounded(value: number, decimals: number): Length {
  return { value: Math.round(value * 10 ** decimals) / 10 ** decimals, exact: Number.isInteger(value) };
}

function looksExact({ value, exact }: Length): boolean {
  return !exact && Number.isInteger(value);
}

/** One decimal place, unless that would hide a difference. Two tell apart all the lengths on the board. */
function decimalsFor(squaredLengths: readonly number[]): number {
  const rough = [...new Set(squaredLengths)].map((squared) => rounded(Math.sqrt(squared), 1));
  return rough.some(looksExact) || new Set(rough.map(({ value }) => value)).size < rough.length ? 2 : 1;
}

/** The sets of sides that `match`, where some pair in the set `counts`. */
function groups(sides: Side[], match: (a: Side, b: Side) => boolean, counts: (a: Side, b: Side) => boolean): Side[][] {
  const found: Side[][] = [];
  for (const side of sides) {
    const group = sides.filter((other) => match(side, other));
    if (group[0] === side && group.some((other) => counts(side, other))) found.push(group);
  }
  return found;
}

function sidesOf(corners: readonly Point[]): Side[] {
  const starts = corners.length < 3 ? corners.slice(0, -1) : corners;
  const decimals = decimalsFor(starts.map((from, index) => squaredDistance(from, around(corners, index + 1))));
  const sides = starts.map((from, index): Side => {
    const to = around(corners, index + 1);
    const squaredLength = squaredDistance(from, to);
    return { from, to, squaredLength, length: rounded(Math.sqrt(squaredLength), decimals) };
  });
  const equal = groups(
    sides,
    (a, b) => a.squaredLength === b.squaredLength,
    (a, b) => a !== b,
  );
  // Two sides on the very same line are not parallel to each other.
  const parallel = groups(
    sides,
    (a, b) => areParallel(a.from, a.to, b.from, b.to),
    (a, b) => turn(a.from, a.to, b.from) !== 0,
  );
  for (const [index, group] of equal.entries()) for (const side of group) side.equalGroup = index;
  for (const [index, group] of parallel.entries()) for (const side of group) side.parallelGroup = index;
  return sides;
}

function isTilted(sides: readonly Side[], families: readonly Family[], rightAngles: readonly Point[]): boolean {
  const telling = sides.filter((side) => {
    if (families[0] === 'right-triangle') return rightAngles.includes(side.from);
    return families[0] !== 'trapezoid' || side.parallelGroup !== undefined;
  });
  return families.length > 0 && telling.every(({ from, to }) => from.x !== to.x && from.y !== to.y);
}

/** Describes any number of monkeys on different trees. Where several polygons fit, one with the `area` is chosen. */
export function figureOf(monkeys: readonly Point[], area?: number): Figure {
  return figureAlong(outlineOf(monkeys, area));
}

/** Keeps the monkeys' own order whenever that is an outline, even one that runs straight through some of them. */
export function figureAsPlaced(monkeys: readonly Point[]): Figure {
  return isSimple(monkeys) && areaOf(monkeys) > 0 ? figureAlong([...monkeys]) : figureOf(monkeys);
}

function figureAlong(outline: Point[]): Figure {
  const flat = outline.filter((point, index) =>
    isBetween(around(outline, index - 1), point, around(outline, index + 1)),
  );
  const corners = outline.filter((point) => !flat.includes(point));
  const direction = signedDoubleArea(corners);
  const dents = corners.filter((_, index) => turnAt(corners, index) * direction < 0);
  const rightAngles = corners.filter((corner, index) => {
    const outward = turnAt(corners, index) * direction > 0;
    return outward && dot(around(corners, index - 1), corner, around(corners, index + 1)) === 0;
  });
  const sides = sidesOf(corners);
  const families = familiesOf(corners);
  return {
    outline,
    flat,
    sides,
    rightAngles,
    dents,
    families,
    tilted: isTilted(sides, families, rightAngles),
    area: areaOf(corners),
    perimeter: rounded(families.length > 0 ? perimeterOf(corners) : 0, 1),
  };
}
