import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { MAX_CLASS_LIST_BYTES } from '../../classroom/limits.ts';
import { readSettings } from './settings.ts';
import { Client, type TestClass } from './testing/client.ts';
import { envFor, recess } from './testing/command.ts';
import { newFolder } from './testing/databases.ts';

/** Serves for as long as `use` takes, then stops as Ctrl-C would. */
async function serving(words: string[], env: NodeJS.ProcessEnv, use: (client: Client) => Promise<void>) {
  let using: Promise<void> | undefined;
  const finished = await recess(['classroom', '--port', '0', '--no-open', ...words], env, (child) =>
    child.stdout?.once('data', (text) => {
      const client = new Client(`http://127.0.0.1:${text.match(/localhost:(\d+)/)[1]}/`);
      using = use(client).finally(() => child.kill('SIGINT'));
    }),
  );
  await using;
  return finished;
}

test('with nothing set, it makes a staff key once, says who can reach it, and logs no secret', async () => {
  const env = { ...envFor(join(newFolder(), 'new')), RECESS_STAFF_KEY: '' };
  const keyFile = join(env.RECESS_DATA_DIR, 'staff-key');
  let staffKey = '';
  let group: TestClass;
  const first = await serving([], env, async (client) => {
    staffKey = readFileSync(keyFile, 'utf8').trim();
    group = await client.ask(staffKey, 'POST classes', { name: 'Year 4' });
    expect(await client.outcome(group.teacherKey, 'PATCH class', '{')).toBe('400 bad-request');
    expect(await (await fetch(client.url)).text()).toContain('<title>Recess Arcade');
  });
  expect(first).toMatchObject({ status: 0, stderr: '' });
  expect(first.stdout).toContain('It listens to the local network');
  expect(first.stdout).toContain(keyFile);
  for (const secret of [staffKey, group.teacherKey]) expect(first.stdout).not.toContain(secret);
  for (const name of ['staff-key', 'classroom.sqlite']) {
    expect(statSync(join(env.RECESS_DATA_DIR, name)).mode & 0o077).toBe(0);
  }

  const second = await serving(['--host', '127.0.0.1', '--public-url', 'maths.example'], env, async (client) => {
    expect(await client.ask(staffKey, 'GET classes')).toMatchObject({
      address: 'http://maths.example/',
      classes: [{ id: group.id }],
    });
  });
  expect(second.stdout).toContain("this computer only.\nPupils' devices: http://maths.example/");
});

test('a damaged file, or none to back up, is named and left as it is', async () => {
  const env = envFor(newFolder());
  const file = join(env.RECESS_DATA_DIR, 'classroom.sqlite');
  const backup = await recess(['classroom', 'backup', join(newFolder(), 'copy')], env);
  expect(backup).toMatchObject({ status: 1, stderr: expect.stringContaining(`There is no classroom at ${file}`) });
  writeFileSync(file, 'Not a database. '.repeat(99));
  const start = await recess(['classroom', '--host', '127.0.0.1', '--port', '0', '--no-open'], env);
  expect(start).toMatchObject({ status: 1, stderr: `error: Cannot open ${file}: file is not a database\n` });
  expect(readFileSync(file, 'utf8')).toBe('Not a database. '.repeat(99));
});

test('where libsql has no binary, it says what to do, and other commands work', async () => {
  const hider = join(newFolder(), 'hide.cjs');
  writeFileSync(
    hider,
    `const Module = require('node:module'), { require: real } = Module.prototype;
    Module.prototype.require = function (id) { return real.call(this, id.replace(/^@libsql.*/, '@libsql/none')); };`,
  );
  const env = { ...envFor(newFolder()), NODE_OPTIONS: `--require ${JSON.stringify(hider)}` };
  const start = await recess(['classroom', '--host', '127.0.0.1', '--port', '0', '--no-open'], env);
  expect(start).toMatchObject({ status: 1, stderr: expect.stringMatching(/has no binary.*x64.*DATABASE_URL/s) });
  expect(existsSync(join(env.RECESS_DATA_DIR, 'classroom.sqlite'))).toBe(false);
  expect(await recess(['scores'], env)).toMatchObject({ status: 0, stderr: '' });
});

test.each([
  ['DATABASE_URL', 'mysql://root:hunter2@127.0.0.1/school', /^DATABASE_URL must start with postgres:\/\/\. Leave/],
  ['RECESS_STAFF_KEY', 'hunter2', /^RECESS_STAFF_KEY must be 16 to 200/],
  ['RECESS_KEEP_MONTHS', '1.5', /whole number/],
  ['RECESS_PROXIES', 'yes', /whole number/],
])('a wrong %s is refused', (name, value, message) => {
  expect(() => readSettings({ [name]: value })).toThrow(message);
});

test.each([
  ['https://School.example', 'https://school.example/'],
  [' 192.0.2.5:4747 ', 'http://192.0.2.5:4747/'],
  ['https://school.example/maths/index.html#/teach', 'https://school.example/maths/'],
])('the public URL %s is read as %s', (typed, publicUrl) => {
  expect(readSettings({}, typed)).toMatchObject({ publicUrl });
});

test('a public URL that is no web address is refused', () => {
  expect(() => readSettings({}, 'ftp://school.example')).toThrow(/web address/);
});

test('class-list prints a name, a tab and an ID on each line', async () => {
  const file = join(newFolder(), 'list.csv');
  writeFileSync(file, "Surname;First name;Student ID;Email\nO'Brien;Zoë;007;zoe@school.example\nReyes;Ana;;\n");
  expect(await recess(['class-list', file])).toEqual({
    status: 0,
    stdout: "Zoë O'Brien\t007\nAna Reyes\t\n",
    stderr: '',
  });
});

test('class-list prints its doubts, the columns it used and the rows it left out on stderr', async () => {
  const file = join(newFolder(), 'list.csv');
  writeFileSync(file, 'Name,ID,Role\nPat Woods,1,Coach\nAna Reyes,7,Learner\nSam Okafor,7,Learner\n');
  expect(await recess(['class-list', file])).toEqual({
    status: 0,
    stdout: 'Ana Reyes\t7\nSam Okafor\t7\n',
    stderr: [
      'Check the ID “7”: two pupils have it, or it does not look like an ID.',
      'Columns used: Full name from “Name”, School ID from “ID”, Role from “Role”.',
      '1 row left out:',
      '  Pat Woods 1: not a pupil\n',
    ].join('\n'),
  });
});

test('class-list says why it cannot read a file', async () => {
  const large = join(newFolder(), 'large.csv');
  writeFileSync(large, Buffer.alloc(MAX_CLASS_LIST_BYTES + 1, 'a'));
  for (const [file, reason] of [
    [large, '5 MB'],
    [`${large}.gone`, 'there is no such file'],
    [fileURLToPath(new URL('fixtures', import.meta.url)), 'it is a folder'],
  ]) {
    expect(await recess(['class-list', file])).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(reason),
    });
  }
});
