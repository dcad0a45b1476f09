import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import type { ClassExport, Report } from '../../classroom/answers.ts';
import { type Client, STAFF_KEY, type TestClass } from './testing/client.ts';
import { recess, spawnClassroom } from './testing/command.ts';
import { newFolder, onBothDatabases, onOwnPostgres, serve } from './testing/databases.ts';
import { geoboard, HINT, RECTANGLE, SQUARE } from './testing/moves.ts';
import { runSql } from './testing/postgres.ts';

const NAMES = ['Ana', 'Ben', 'Cy', 'Di', 'Ed', 'Flo'];
const PATIENTLY = { timeout: 60_000, interval: 10 };
const fixture = (name: string) => new URL(`fixtures/${name}`, import.meta.url);

async function spawned(env: NodeJS.ProcessEnv) {
  const instance = await spawnClassroom(env);
  onTestFinished(() => instance.stop());
  return instance;
}

/** Every pupil sends one move after another, to each client in turn, until stopped. A move that fails is sent again. */
function stream(clients: Client[], { pupils }: TestClass) {
  const acknowledged = pupils.map(() => 0);
  let going = true;
  const sending = pupils.map(async (pupil, index) => {
    for (let turn = 0; going; turn++) {
      const sent = acknowledged[index];
      const upload = clients[turn % clients.length].upload(
        pupil,
        `run-${Math.floor(sent / 5)}`,
        geoboard([HINT], sent % 5),
      );
      if (await upload.catch(() => false)) acknowledged[index]++;
    }
  });
  const stop = async () => {
    going = false;
    await Promise.all(sending);
  };
  onTestFinished(stop);
  const goesOn = async () => {
    const goal = Math.max(...acknowledged) + 8;
    await expect.poll(() => Math.min(...acknowledged), PATIENTLY).toBeGreaterThan(goal);
  };
  return { acknowledged, goesOn, stop };
}

/** How many moves each pupil has stored, after checking that the runs and the report agree with them. */
async function storedMoves(client: Client, { teacherKey }: TestClass): Promise<number[]> {
  const { pupils } = await client.ask<ClassExport>(teacherKey, 'GET class/export');
  for (const { hints, run } of pupils.flatMap(({ runs }) => runs)) expect(run.moves).toHaveLength(hints);
  const moves = pupils.map(({ runs }) => runs.flatMap(({ run }) => run.moves).length);
  const report = await client.ask<Report>(teacherKey, 'GET class/report');
  expect(report.pupils.map(({ games }) => games['geoboard-monkeys']?.hints)).toEqual(moves);
  return moves;
}

function expectAllOf(stored: number[], acknowledged: number[]) {
  for (const [index, count] of acknowledged.entries()) expect(stored[index]).toBeGreaterThanOrEqual(count);
}

onBothDatabases((newEnv) => {
  test('killed in a stream of uploads, it has every one that it acknowledged', async () => {
    const env = await newEnv();
    const server = await spawned(env);
    const group = await server.client.newClass(...NAMES);
    const uploads = stream([server.client], group);
    await uploads.goesOn();
    await server.stop('SIGKILL');
    await uploads.stop();
    expectAllOf(await storedMoves((await serve(env)).client, group), uploads.acknowledged);
  });

  test('a backup taken under load restores, and the lesson goes on from it', async () => {
    const env = await newEnv();
    const { client } = await serve(env);
    const group = await client.newClass(...NAMES);
    for (const pupil of group.pupils) await client.upload(pupil, 'long', geoboard(Array(300).fill(HINT)));
    const uploads = stream([client], group);
    await uploads.goesOn();
    const before = uploads.acknowledged.map((count) => count + 300);
    const file = join(newFolder(), 'school.backup');
    expect(await recess(['classroom', 'backup', file], env)).toMatchObject({ status: 0, stderr: '' });
    await uploads.goesOn();
    await uploads.stop();

    const fresh = await newEnv();
    expect((await recess(['classroom', 'restore', file], fresh)).stdout).toContain('Classes: 1. Pupils: 6.');
    const restored = (await serve(fresh)).client;
    expectAllOf(await storedMoves(restored, group), before);
    expect((await restored.stored(group.pupils[0], 'long', geoboard([SQUARE], 300))).score).toBe(100);
  });

  test('a database in the first released format opens, and one from a newer version is refused', async () => {
    const env = await newEnv();
    if (env.DATABASE_URL) await runSql(env.DATABASE_URL, readFileSync(fixture('format-1.sql'), 'utf8'));
    else copyFileSync(fixture('format-1.sqlite'), join(env.RECESS_DATA_DIR, 'classroom.sqlite'));
    const { client, classroom } = await serve(env);
    const group = JSON.parse(readFileSync(fixture('format-1.json'), 'utf8'));
    const [zoe, sam] = await client.grid(group);
    expect([zoe, sam]).toMatchObject([
      { name: 'Zoë O.', schoolId: '1002', stuck: true },
      { name: 'Sam', removed: true },
    ]);
    expect(await client.ask(group.teacherKey, 'GET class/report')).toMatchObject({
      mistakes: [{ mistake: 'unequal-sides', count: 3, example: { step: { move: RECTANGLE } } }],
    });
    expect(await client.stored(zoe, 'first', geoboard([SQUARE], 4))).toMatchObject({
      id: 'first',
      score: 100,
      hints: 1,
    });
    expect(await client.ask(zoe.card, 'GET pupil')).toMatchObject({ task: { seed: 'tuesday' } });
    await classroom.database.write((to) =>
      to.insertInto('migrations').values({ version: 999, applied_at: 0 }).execute(),
    );
    await expect(serve(env)).rejects.toThrow('from a newer version');
  });
});

onOwnPostgres((newEnv, postgres) => {
  test('two instances start together, migrate once, share a class, and outlast a crash of the database', async () => {
    const env = await newEnv();
    const clients = (await Promise.all([spawned(env), spawned(env)])).map(({ client }) => client);
    const health = () => Promise.all(clients.map((client) => client.outcome(undefined, 'GET health')));
    expect(await runSql(env.DATABASE_URL, 'select version from migrations')).toEqual([{ version: 1 }, { version: 2 }]);
    const group = await clients[0].newClass(...NAMES);
    const uploads = stream(clients, group);
    await uploads.goesOn();
    await postgres().crash();
    const whileDown = await health();
    await postgres().start();
    expect(whileDown).toEqual(['503 unavailable', '503 unavailable']);
    await uploads.goesOn();
    await uploads.stop();
    expect(await health()).toEqual(['ok', 'ok']);
    for (const client of clients) expect(await storedMoves(client, group)).toEqual(uploads.acknowledged);
  });

  test('instances that migrate at the same moment all start', async () => {
    const env = await newEnv();
    const instances = await Promise.all([1, 2, 3, 4].map(() => serve(env)));
    for (const { client } of instances) expect(await client.outcome(STAFF_KEY, 'GET classes')).toBe('ok');
  });

  test('it waits for a database that is down at its start, but not for a wrong password', async () => {
    const env = await newEnv();
    const wrong = env.DATABASE_URL.replace(/:\w+@/, ':not-this-one@');
    await expect(serve({ ...env, DATABASE_URL: wrong })).rejects.toThrow('password authentication failed');
    await postgres().crash();
    const { client } = await spawned(env);
    const whileDown = await client.outcome(undefined, 'GET health');
    await postgres().start();
    expect([whileDown, await client.outcome(undefined, 'GET health')]).toEqual(['503 unavailable', 'ok']);
  });
});
