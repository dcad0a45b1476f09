import { cpSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openRun } from '../../engine/open.ts';
import { Session } from '../../engine/session.ts';
import { allGames, gameOf } from '../../games/rules.ts';
import { newRecord, updatedRecord } from '../../play/record.ts';
import { recordOf } from '../../play/testing/records.ts';
import { writeBackup } from '../../players/backup.ts';
import { freshFolder, recess, scripted } from '../testing/command.ts';
import { Store } from './store.ts';

const player = { id: 'p', initials: 'AB', animal: 'owl', updatedAt: 1 };
const open = (folder) => new Store(folder, expect.unreachable);
const TEN_TURNS = 'hide\n'.repeat(10);

function withFixture() {
  const folder = freshFolder();
  cpSync(new URL('fixtures/format-1', import.meta.url), join(folder, 'terminal'), { recursive: true });
  return folder;
}

test('files of format 1 give their scores and their game in progress', async () => {
  const folder = withFixture();
  expect((await recess(folder, ['scores', '--plain'])).stdout).toMatch(/1\. AB the \w+, 100, 1 present stolen/);
  expect((await recess(folder, scripted('number-cruncher'))).stdout).toContain('✗1↑');
});

test('two terminals that play one run on in different ways both keep their moves', async () => {
  const folder = freshFolder();
  const session = new Session(gameOf('number-cruncher'), 'a', { difficulty: 'hard' });
  session.play({ type: 'guess', value: 1 });
  open(folder).putPlayer(player);
  open(folder).putRun(newRecord({ player: 'p', chosenSeed: false }, session, 1));
  const terminals = await Promise.all(
    [open(folder), open(folder)].map(async (store) => [store, ...(await store.inProgress('p', 'number-cruncher'))]),
  );
  for (const [index, [store, record]] of terminals.entries()) {
    const own = openRun(allGames, record.run);
    own.play({ type: 'guess', value: 2 + index });
    store.putRun(updatedRecord(record, own, 2));
  }
  const guesses = open(folder)
    .everything()
    .runs.map(({ run }) => run.moves.map(({ value }) => value).join());
  expect(guesses.sort()).toEqual(['1,2', '1,3']);
  expect(readdirSync(join(folder, 'playing'))).toHaveLength(2);
});

test('four terminals at once, with the same new initials, make one player with four games', async () => {
  const folder = freshFolder();
  await Promise.all([...'abcd'].map((seed) => recess(folder, scripted('heist', '--seed', seed), TEN_TURNS)));
  const { players, runs } = open(join(folder, 'terminal')).everything();
  expect(players).toHaveLength(1);
  expect(runs.map(({ status, player }) => [status, player])).toEqual(Array(4).fill(['lost', players[0].id]));
});

test('a run that another terminal is playing is neither taken over nor ended', async () => {
  const folder = freshFolder();
  const record = newRecord(
    { player: 'p', chosenSeed: false },
    new Session(gameOf('grinch-heist'), 'a', { difficulty: 'easy' }),
    Date.now(),
  );
  const here = open(join(folder, 'terminal'));
  here.putPlayer(player);
  here.putRun(record);
  await recess(folder, scripted('heist'), TEN_TURNS);
  expect(open(join(folder, 'terminal')).everything().runs).toMatchObject([{ status: 'lost' }, record]);
});

test('a damaged file is set aside whole, and a newer one is left alone', async () => {
  const folder = withFixture();
  const [damaged, newer] = ['cut', 'newer'].map((name) => join(folder, `terminal/playing/${name}.json`));
  writeFileSync(damaged, '{"format":1,"en');
  writeFileSync(newer, '{"format":2}');
  const { stdout } = await recess(folder, scripted('number-cruncher'), '2');
  for (const text of ['set aside', 'newer version', '✗1↑']) expect(stdout).toContain(text);
  const aside = join(folder, 'terminal/damaged');
  expect(readFileSync(join(aside, readdirSync(aside)[0]), 'utf8')).toBe('{"format":1,"en');
  expect(readFileSync(newer, 'utf8')).toBe('{"format":2}');
});

test('a folder that cannot be written still plays, and says so once', async () => {
  const file = join(freshFolder(), 'file');
  writeFileSync(file, '');
  const { status, stdout } = await recess(file, scripted('heist'), TEN_TURNS);
  expect([status, stdout.match(/nothing is being saved/g).length]).toEqual([0, 1]);
  expect(stdout).toContain('New!');
});

test('a backup restores by merging, and a bad one is refused by name', async () => {
  const [from, to] = [withFixture(), freshFolder()];
  const file = join(from, 'backup.json');
  expect((await recess(from, ['backup', file])).stdout).toContain('1 player and 2 games');
  expect((await recess(from, ['backup', file])).stderr).toContain('already there');
  await recess(to, scripted('heist', '--initials', 'CD'), TEN_TURNS);
  expect((await recess(to, ['restore', file])).stdout).toContain('Restored 1 player and 2 games');
  expect((await recess(to, ['restore', file])).stdout).toContain('already here');
  for (const [size, problem] of [
    [100, 'is cut off'],
    [21 * 2 ** 20, 'is too big'],
  ]) {
    truncateSync(file, size);
    expect(await recess(to, ['restore', file])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`backup.json ${problem}`),
    });
  }
  expect(open(join(to, 'terminal')).everything().runs).toHaveLength(3);
});

test.each([
  [[], /is now AB the/, /--same-child yes/, 2],
  [['--same-child', 'yes'], /Restored 0 players and 2 games/, /^$/, 1],
])('a script restores a look-alike with %j, and says what became of them', async (flags, said, warned, players) => {
  const [from, to] = [withFixture(), freshFolder()];
  const file = join(from, 'backup.json');
  const saves = open(join(from, 'terminal')).everything();
  writeFileSync(file, writeBackup(saves));
  const store = open(join(to, 'terminal'));
  store.putPlayer({ ...saves.players[0], id: 'twin' });
  const { stdout, stderr } = await recess(to, ['restore', file, ...flags]);
  expect([stdout, stderr]).toEqual([expect.stringMatching(said), expect.stringMatching(warned)]);
  expect(await recess(to, ['restore', file])).toEqual({
    status: 0,
    stdout: expect.stringContaining('already here'),
    stderr: '',
  });
  expect(store.players()).toHaveLength(players);
});

test('a profile counts in the game’s own words by replay, and has no latest score before an ending', async () => {
  const folder = freshFolder();
  const store = open(join(folder, 'terminal'));
  store.putPlayer(player);
  store.putRun(recordOf('a', [1], { player: player.id, difficulty: 'hard', levels: 26 }));
  const { stdout } = await recess(folder, ['scores', 'number-cruncher', '--initials', 'AB', '--plain']);
  expect(stdout).toMatch(/AB the Owl: 0 levels completed.*Latest score: None yet/s);
});
