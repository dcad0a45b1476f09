import * as v from 'valibot';
import { hasPoint, isTree, type Point, samePoint, without } from '../../rules/board.ts';

/** A monkey on a tree. Its `seat` is its own place on the home tree, from 0. */
export interface Perch extends Point {
  seat: number;
}

/** How many monkeys there are, and the trees of those that may not be moved. */
export interface Troop {
  monkeysLeft: number;
  pinned: readonly Point[];
  /** Trees along each edge, on a smaller board. */
  size?: number;
}

/** What a press or a drop did, or why it did nothing. */
export type Outcome =
  | { type: 'placed' | 'moved' | 'removed'; tree: Point; monkeys: Perch[] }
  | { type: 'pinned' | 'taken' | 'none-left' | 'unchanged' };

export function pointsOf(monkeys: readonly Point[]): Point[] {
  return monkeys.map(({ x, y }) => ({ x, y }));
}

export function samePlacement(a: readonly Point[], b: readonly Point[]): boolean {
  return a.length === b.length && without(a, b).length === 0;
}

/** The next monkey to leave home: the chosen one, if it is waiting. */
export function freeSeat(monkeys: readonly Perch[], { monkeysLeft }: Troop, chosen = 0): number | undefined {
  return [chosen % monkeysLeft, ...Array(monkeysLeft).keys()].find((seat) =>
    monkeys.every((monkey) => monkey.seat !== seat),
  );
}

/** Puts the troop on as many of these trees as it can fill, in order, and always on the pinned ones. */
export function seated(wanted: readonly Point[], { monkeysLeft, pinned }: Troop): Perch[] {
  const different = wanted.filter((tree, index) => isTree(tree) && !hasPoint(wanted.slice(0, index), tree));
  const extra = without(different, pinned).slice(monkeysLeft - pinned.length);
  return [...without(pinned, different), ...without(different, extra)].map(({ x, y }, seat) => ({ x, y, seat }));
}

/** The same trees after the eagle has left a smaller troop. A friend fills the gap, if one is waiting. */
export function thinned(monkeys: readonly Perch[], monkeysLeft: number, taken: Point): Perch[] {
  const staying = monkeys.filter((monkey) => monkeys.length <= monkeysLeft || !samePoint(monkey, taken));
  const spare = freeSeat(staying, { monkeysLeft, pinned: [] }) ?? 0;
  return staying.map((monkey) => (monkey.seat < monkeysLeft ? monkey : { ...monkey, seat: spare }));
}

const draftSchema = v.object({ round: v.number(), monkeys: v.array(v.object({ x: v.number(), y: v.number() })) });

/** The monkeys of a stored draft, or none if it is damaged or of another round. */
export function readDraft(stored: unknown, round: number): Point[] {
  return v.is(draftSchema, stored) && stored.round === round ? stored.monkeys : [];
}

/** Lets go of a monkey over a tree, or off the board, which sends it home. */
export function drop(monkeys: readonly Perch[], troop: Troop, seat: number, tree: Point | undefined): Outcome {
  const from = monkeys.find((monkey) => monkey.seat === seat);
  if (from && hasPoint(troop.pinned, from)) return { type: 'pinned' };
  if (!tree) {
    return from
      ? { type: 'removed', tree: from, monkeys: monkeys.filter((each) => each !== from) }
      : { type: 'unchanged' };
  }
  if (from && samePoint(from, tree)) return { type: 'unchanged' };
  if (hasPoint(monkeys, tree)) return { type: 'taken' };
  const perch = { x: tree.x, y: tree.y, seat };
  if (!from) return { type: 'placed', tree, monkeys: [...monkeys, perch] };
  return { type: 'moved', tree, monkeys: monkeys.map((each) => (each === from ? perch : each)) };
}

/** An empty tree gets a monkey, and a monkey goes home. */
export function press(monkeys: readonly Perch[], troop: Troop, tree: Point, chosen?: number): Outcome {
  const there = monkeys.find((monkey) => samePoint(monkey, tree));
  if (there) return drop(monkeys, troop, there.seat, undefined);
  const seat = freeSeat(monkeys, troop, chosen);
  return seat === undefined ? { type: 'none-left' } : drop(monkeys, troop, seat, tree);
}
