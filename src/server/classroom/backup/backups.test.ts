import * as fs from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import type { SchoolView } from '../../../classroom/answers.ts';
import { sqliteFile } from '../database/open.ts';
import { readSettings } from '../settings.ts';
import { type Client, STAFF_KEY } from '../testing/client.ts';
import { envFor, recess } from '../testing/command.ts';
import { newFolder, onBothDatabases, onPostgres, serve } from '../testing/databases.ts';
import { geoboard, RECTANGLE, RHOMBUS, SQUARE, TRIANGLE } from '../testing/moves.ts';
import { runSql } from '../testing/postgres.ts';
import { backUp, restore } from './backups.ts';
import { readBackup, writeBackup } from './file.ts';

const fixture = (name: string) => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));
const FIRST_FORMAT = fixture('format-1.sqlite');
const firstClass = JSON.parse(fs.readFileSync(fixture('format-1.json'), 'utf8'));
const namesAt = async (client: Client) =>
  (await client.ask<SchoolView>(STAFF_KEY, 'GET classes')).classes.map(({ name }) => name);

async function school(env: NodeJS.ProcessEnv) {
  const running = await serve(env);
  const { client } = running;
  async function add(name: string) {
    const group = await client.newClass('Ana');
    await client.ask(group.teacherKey, 'PATCH class', { name });
    await client.upload(group.pupils[0], 'a', geoboard([RECTANGLE]));
    return group;
  }
  return { ...running, env, add, settings: readSettings(env), file: join(newFolder(), 'a backup #1?') };
}

onBothDatabases((newEnv) => {
  test('one class comes back by its name, and no other is touched', async () => {
    const { client, env, settings, file, add } = await school(await newEnv());
    const [lost, kept] = [await add('Zoë’s  class'), await add('Oaks')];
    const before = await client.everything(lost);
    await backUp(settings, file);
    await client.ask(lost.teacherKey, 'DELETE class');
    await client.upload(kept.pupils[0], 'a', geoboard([SQUARE], 1));
    const since = await add('Elms');
    const others = () => Promise.all([kept, since].map((group) => client.everything(group)));
    const untouched = await others();
    const { stdout } = await recess(['classroom', 'restore', file, '--class', "zoe\u0308's class "], env);
    expect(stdout).toContain('Classes: 1. Pupils: 1. Runs: 1.');
    expect(await client.everything(lost)).toEqual(before);

    await client.upload(lost.pupils[0], 'a', geoboard([SQUARE], 1));
    await expect(restore(settings, file, { class: lost.id })).rejects.toThrow('is still here');
    expect(await restore(settings, file, { class: lost.id, replace: true })).toContain('Safety copy');
    expect(await client.everything(lost)).toEqual(before);
    expect(await others()).toEqual(untouched);
  });

  test('a name that fits no class, or two, is answered with the choices', async () => {
    const { settings, file, add } = await school(await newEnv());
    const [one, other] = [await add('Oaks'), await add('oaks')];
    await backUp(settings, file);
    await expect(restore(settings, file, { class: 'Oaks' })).rejects.toThrow(
      RegExp(`2 classes.*${one.id}.*${other.id}`, 's'),
    );
    for (const name of ['Elms', '']) {
      await expect(restore(settings, file, { class: name, replace: true })).rejects.toThrow(/no class called.*Oaks/s);
    }
  });

  test('--replace says what it removed, and its safety copy brings that back', async () => {
    const { client, settings, file, add } = await school(await newEnv());
    await add('Oaks');
    await backUp(settings, file);
    const since = await add('Elms');
    const before = await client.everything(since);
    const report = await restore(settings, file, { replace: true });
    expect(report).toMatch(/not in the backup:\n {2}Elms .*pupils: 1, runs: 1\)\n.*replaced.*\n {2}Oaks /);
    expect(await namesAt(client)).toEqual(['Oaks']);
    await restore(settings, report.match(/that was there: (.*)/)[1], { class: 'Elms' });
    expect(await client.everything(since)).toEqual(before);
  });

  test('a restore replaces classes only when told to, and a running server follows it', async () => {
    const { client, env, settings, file, add } = await school(await newEnv());
    const other = await serve(env);
    const group = await add('Oaks');
    const [ana] = group.pupils;
    await backUp(settings, file);
    await expect(backUp(settings, file)).rejects.toThrow('exists already');
    await client.upload(ana, 'a', geoboard([SQUARE], 1));
    const before = await client.everything(group);
    await expect(restore(settings, file)).rejects.toThrow('add --replace');
    const [whole, junk] = [fs.readFileSync(file), join(newFolder(), 'junk')];
    const lacksMoves = Buffer.from(whole.toString('latin1').replaceAll('moves', 'doves'), 'latin1');
    for (const content of ['', 'Not a database. '.repeat(99), whole.subarray(0, 9000), lacksMoves]) {
      fs.writeFileSync(junk, content);
      await expect(restore(settings, junk, { replace: true })).rejects.toThrow('is not a classroom backup');
    }
    expect(await client.everything(group)).toEqual(before);

    await restore(settings, file, { replace: true });
    expect(await client.outcome(ana.card, 'PUT pupil/runs/a', geoboard([TRIANGLE], 2))).toBe('409 missing-moves');
    // The first instance still has the square in its memory.
    await other.client.upload(ana, 'a', geoboard([RHOMBUS], 1));
    expect(await client.stored(ana, 'a', geoboard([TRIANGLE], 2))).toMatchObject({
      score: 0,
      run: { moves: [RECTANGLE, RHOMBUS, TRIANGLE] },
    });
  });

  test.each(['whole', 'by class'])('a first-format backup restores %s, with no temporary folder', async (how) => {
    const { client, settings } = await school(await newEnv());
    const [bytes, { classes }] = [fs.readFileSync(FIRST_FORMAT), await readBackup(FIRST_FORMAT)];
    vi.stubEnv('TMPDIR', join(newFolder(), 'missing'));
    onTestFinished(() => void vi.unstubAllEnvs());
    await restore(settings, FIRST_FORMAT, { class: how === 'whole' ? undefined : classes[0].name });
    const [zoe] = await client.grid(firstClass);
    expect(zoe).toMatchObject({ name: 'Zoë O.', stuck: true });
    expect(await client.stored(zoe, 'first', geoboard([SQUARE], 4))).toMatchObject({ score: 100, hints: 1 });
    expect(fs.readFileSync(FIRST_FORMAT)).toEqual(bytes);
  });

  test('a backup that is interrupted leaves nothing', async () => {
    const { classroom, add } = await school(await newEnv());
    await add('Oaks');
    const folder = newFolder();
    const writing = writeBackup(classroom.database.read, 2, join(folder, 'backup'));
    process.listeners('SIGINT').at(-1)('SIGINT');
    await expect(writing).rejects.toThrow('Interrupted');
    expect(fs.readdirSync(folder)).toEqual([]);
  });
});

/** The settings of a folder whose SQLite file, of the first format, has been through `spoil`. */
function folderWith(spoil: (bytes: Buffer) => Buffer) {
  const env = envFor(newFolder());
  const [settings, bytes] = [readSettings(env), spoil(fs.readFileSync(FIRST_FORMAT))];
  fs.writeFileSync(sqliteFile(settings), bytes);
  return { env, settings, bytes };
}

const DAMAGES: [string, (bytes: Buffer) => Buffer][] = [
  ['cut to nothing', (bytes) => bytes.subarray(0, 0)],
  ['cut in half', (bytes) => bytes.subarray(0, bytes.length / 2)],
  ['with no header', (bytes) => bytes.fill(7, 0, 100)],
  ['with a bad page', (bytes) => bytes.fill(7, bytes.length - 4096)],
];

test.each(DAMAGES)('--replace restores over a file %s, and keeps it', async (_, spoil) => {
  const { env, settings, bytes } = folderWith(spoil);
  await expect(restore(settings, FIRST_FORMAT)).rejects.toThrow('is damaged');
  const report = await restore(settings, FIRST_FORMAT, { replace: true });
  expect(fs.readFileSync(report.match(/kept as (.*)/)[1])).toEqual(bytes);
  expect(await (await serve(env)).client.grid(firstClass)).toHaveLength(2);
});

test('a damaged file is not moved from under a server', async () => {
  const { env, classroom } = await school(envFor(newFolder()));
  await classroom.database.write((to) => to.schema.dropTable('moves').execute());
  const { stderr } = await recess(['classroom', 'restore', FIRST_FORMAT, '--replace'], env);
  expect(stderr).toContain('Stop the server');
});

test.each([0, 1])('a file cut to %i bytes is neither served nor backed up as a new school', async (size) => {
  const { env, settings } = folderWith((bytes) => bytes.subarray(0, size));
  await expect(serve(env)).rejects.toThrow('is empty or cut short');
  await expect(backUp(settings, join(newFolder(), 'backup'))).rejects.toThrow('is empty or cut short');
  expect(fs.statSync(sqliteFile(settings)).size).toBe(size);
});

test('a backup names its source, and leaves an older database as old as it is', async () => {
  const { settings } = folderWith((bytes) => bytes);
  const file = join(newFolder(), 'backup');
  expect(await backUp(settings, file)).toContain(`Backed up ${sqliteFile(settings)} to ${file}. Classes: 1.`);
  for (const each of [file, sqliteFile(settings)]) expect(fs.readFileSync(each).includes('idle_classes')).toBe(false);
  expect(fs.statSync(file).mode & 0o077).toBe(0);
});

test.runIf(process.platform === 'linux')('no file is still open when it is moved, which Windows needs', async () => {
  const folder = newFolder();
  await backUp(folderWith((bytes) => bytes).settings, join(folder, 'backup'));
  await restore(folderWith(DAMAGES[3][1]).settings, join(folder, 'backup'), { replace: true });
  const links = fs.readdirSync('/proc/self/fd').map((fd) => `/proc/self/fd/${fd}`);
  const open = links
    .filter((link) => fs.lstatSync(link, { throwIfNoEntry: false }))
    .map((link) => fs.readlinkSync(link));
  expect(open.filter((path) => path.includes(folder) || path.includes('damaged-'))).toEqual([]);
  expect(fs.readdirSync(folder)).toEqual(['backup']);
});

onPostgres((newEnv) => {
  test('a backup moves a school to PostgreSQL, and the file left behind is not backed up by mistake', async () => {
    const laptop = await school(envFor(newFolder()));
    const group = await laptop.add('Oaks');
    await backUp(laptop.settings, laptop.file);
    const env = { ...laptop.env, DATABASE_URL: (await newEnv()).DATABASE_URL };
    const next = join(newFolder(), 'next');
    await expect(backUp(readSettings(env), next)).rejects.toThrow('There is no classroom at PostgreSQL');
    await restore(readSettings(env), laptop.file);
    expect(await (await serve(env)).client.everything(group)).toEqual(await laptop.client.everything(group));
    await expect(backUp(laptop.settings, next)).rejects.toThrow('is out of date. The classes are in PostgreSQL');
    expect(await backUp(readSettings(env), next)).toMatch(/^Backed up PostgreSQL at 127\.0\.0\.1:\d+\/test_\w+ to/);
    await serve(laptop.env);
    expect(await backUp(laptop.settings, `${next}-2`)).toContain('classroom.sqlite');
  });

  test.each(['drop table moves', 'drop table migrations', 'alter table pupils drop column card'])(
    '--replace restores after "%s", and keeps what was left',
    async (damage) => {
      const { client, env, settings, add } = await school(await newEnv());
      await add('Oaks');
      await runSql(env.DATABASE_URL, damage);
      await expect(restore(settings, FIRST_FORMAT)).rejects.toThrow('is damaged');
      const [, schema] = (await restore(settings, FIRST_FORMAT, { replace: true })).match(/the schema (.*)/);
      expect(await runSql(env.DATABASE_URL, `select name from ${schema}.classes`)).toEqual([{ name: 'Oaks' }]);
      expect(await client.grid(firstClass)).toHaveLength(2);
    },
  );
});
