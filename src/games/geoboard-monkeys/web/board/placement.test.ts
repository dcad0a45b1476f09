import fc from 'fast-check';
import { expect, test } from 'vitest';
import { firstRepeat, hasPoint, trees } from '../../rules/board.ts';
import { drop, pointsOf, press, readDraft, seated, thinned } from './placement.ts';

const tree = fc.constantFrom(...trees.slice(0, 16));
const pinned = [trees[0], trees[12]];

test('no presses, drops or losses put two monkeys in one place, move a pinned one or outgrow the troop', () => {
  const action = fc.tuple(
    fc.constantFrom('press', 'press', 'drop', 'lose'),
    fc.option(tree, { nil: undefined }),
    fc.nat(11),
  );
  fc.assert(
    fc.property(fc.array(tree), fc.array(action, { size: 'medium' }), (first, actions) => {
      const troop = { monkeysLeft: 12, pinned };
      let monkeys = seated(first, troop);
      for (const [kind, target, seat] of actions) {
        const victim = monkeys.findLast((monkey) => !hasPoint(pinned, monkey));
        if (kind === 'lose' && victim && troop.monkeysLeft > 8) monkeys = thinned(monkeys, --troop.monkeysLeft, victim);
        const outcome =
          kind === 'press' && target
            ? press(monkeys, troop, target, seat)
            : drop(monkeys, troop, seat % troop.monkeysLeft, target);
        if ('monkeys' in outcome) monkeys = outcome.monkeys;
        const seats = monkeys.map((monkey) => monkey.seat);
        expect(firstRepeat(monkeys)).toBeUndefined();
        expect(new Set(seats).size).toBe(seats.length);
        expect(Math.max(...seats)).toBeLessThan(troop.monkeysLeft);
        expect(pointsOf(monkeys)).toEqual(expect.arrayContaining(pinned));
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('a draft is kept only if it is whole and of this round, and only its real trees are used', () => {
  const monkeys = [trees[5], { x: 0.5, y: 1 }, { x: 11, y: 0 }, trees[5]];
  expect(pointsOf(seated(readDraft({ round: 2, monkeys }, 2), { monkeysLeft: 12, pinned }))).toEqual([
    ...pinned,
    trees[5],
  ]);
  for (const junk of [{ round: 1, monkeys }, { round: 2, monkeys: [null] }, 'abc', undefined]) {
    expect(readDraft(junk, 2)).toEqual([]);
  }
});
