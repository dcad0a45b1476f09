import fc from 'fast-check';
import { expect, test } from 'vitest';
import { extendsRun } from '../engine/saved.ts';
import type { RunRecord } from '../play/record.ts';
import { ana, recordOf } from '../play/testing/records.ts';
import type { Saves } from './backup.ts';
import { changesToMerge, identify, movedPlayers } from './merge.ts';

const nothing = { players: [], runs: [] };
const withRuns = (...runs: RunRecord[]): Saves => ({ players: [ana], runs });

function restore(here: Saves, file: Saves): Saves {
  const changes = changesToMerge(here, file);
  const byId = <Entry extends { id: string }>(entries: Entry[]) => [...new Map(entries.map((e) => [e.id, e])).values()];
  return { players: byId([...here.players, ...changes.players]), runs: byId([...here.runs, ...changes.runs]) };
}

test('of two copies of a run, the longer wins', () => {
  const [short, long] = [withRuns(recordOf('a', [5])), withRuns(recordOf('a', [5, 3], { status: 'won' }))];
  expect(restore(short, long)).toEqual(long);
  expect(changesToMerge(long, short)).toEqual(nothing);
});

test('copies that went different ways are both kept, and the one here stays in progress', () => {
  const mine = recordOf('a', [5, 3]);
  const theirs = recordOf('a', [5, 8], { updatedAt: 9, score: 60 });
  expect(restore(withRuns(mine), withRuns(theirs)).runs).toEqual([mine, { ...theirs, id: 'a~2', status: 'stopped' }]);
});

test('a later backup plays on the copy that an earlier one left', () => {
  const once = restore(withRuns(recordOf('a', [5, 3])), withRuns(recordOf('a', [5, 8])));
  const later = recordOf('a', [5, 8, 9], { status: 'won' });
  expect(changesToMerge(once, withRuns(later)).runs).toEqual([{ ...later, id: 'a~2' }]);
});

test('a stored run that cannot be read is not written over', () => {
  expect(changesToMerge(withRuns(), withRuns(recordOf('a', [5])), ['a']).runs).toMatchObject([{ id: 'a~2' }]);
});

test('the later name of a player wins', () => {
  const renamed = { players: [{ ...ana, initials: 'AN', updatedAt: 2 }], runs: [] };
  expect(restore(withRuns(), renamed)).toEqual(renamed);
  expect(changesToMerge(renamed, withRuns())).toEqual(nothing);
});

test('two children with the same initials and animal stay two, and look different', () => {
  const file = { players: [{ ...ana, id: 'twin' }], runs: [] };
  const merged = restore(withRuns(), file);
  expect(merged.players).toEqual([ana, { ...ana, id: 'twin', animal: 'panda' }]);
  expect(changesToMerge(merged, file)).toEqual(nothing);
});

test.each([
  [true, [ana], ['ana', 'ana'], []],
  [false, [ana, { ...ana, id: 'twin', animal: 'panda' }], ['ana', 'twin'], ['fox panda']],
])(
  'a look-alike is asked about once, on either device (the same child: %s)',
  async (isSame, players, owners, moved) => {
    const here = withRuns(recordOf('a', [5], { status: 'won' }));
    const file = { players: [{ ...ana, id: 'twin' }], runs: [recordOf('b', [7], { player: 'twin' })] };
    const settled = await identify(here, file, async () => isSame);
    const merged = restore(here, settled);
    expect([merged.players, merged.runs.map(({ player }) => player)]).toEqual([players, owners]);
    expect(movedPlayers(settled, merged).map(({ was, is }) => `${was.animal} ${is.animal}`)).toEqual(moved);
    expect(changesToMerge(merged, await identify(merged, file, expect.unreachable))).toEqual(nothing);
    expect(restore(file, await identify(file, merged, expect.unreachable)).players).toHaveLength(players.length);
  },
);

test('runs without their player get a stand-in, until a sound backup names them', () => {
  const orphaned = restore(nothing, { players: [], runs: [recordOf('a', [5])] });
  expect(orphaned.players).toMatchObject([{ id: ana.id, initials: '?' }]);
  expect(restore(orphaned, withRuns()).players).toEqual([ana]);
});

test('no move is lost, one run is in progress, and restoring twice changes nothing', () => {
  const record = fc
    .tuple(
      fc.constantFrom('a', 'b', 'a~2'),
      fc.array(fc.nat(1), { maxLength: 3 }),
      fc.record({ status: fc.constantFrom('playing', 'stopped'), updatedAt: fc.nat(3) }),
    )
    .map((parts) => recordOf(...parts));
  const device = fc.uniqueArray(record, { selector: ({ id }) => id }).map((runs) => withRuns(...runs));
  const property = fc.property(device, device, (here, file) => {
    const merged = restore(here, file);
    for (const { run } of [...here.runs, ...file.runs]) {
      expect(merged.runs.some((kept) => extendsRun(kept.run, run))).toBe(true);
    }
    expect(merged.runs.filter(({ status }) => status === 'playing').length).toBeLessThan(2);
    expect(changesToMerge(merged, file)).toEqual(nothing);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
