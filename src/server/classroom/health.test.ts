import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { sql } from 'kysely';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { openPostgres } from './database/postgres.ts';
import { STAFF_KEY } from './testing/client.ts';
import { envFor } from './testing/command.ts';
import { newFolder, onBothDatabases, onPostgres, serve, watchLog } from './testing/databases.ts';
import { geoboard, HINT, RECTANGLE, SQUARE } from './testing/moves.ts';
import { runSql } from './testing/postgres.ts';

afterEach(() => void vi.useRealTimers());

onBothDatabases((newEnv) => {
  test('when nothing can be written, every read works and health says so', async () => {
    const env = await newEnv();
    const { client, classroom } = await serve(env);
    const group = await client.newClass('Ana', 'Ben');
    const [ana, ben] = group.pupils;
    await client.upload(ana, 'a', geoboard([RECTANGLE]));
    const before = await client.everything(group);
    if (env.DATABASE_URL) {
      await runSql(
        env.DATABASE_URL,
        `create function fail() returns trigger language plpgsql as 'begin raise disk_full; end'`,
      );
    }
    for (const table of ['classes', 'pupils', 'runs', 'probes']) {
      for (const event of ['insert', 'update']) {
        const failure = env.DATABASE_URL
          ? 'execute function fail()'
          : `begin select raise(rollback, 'disk is full'); end`;
        const trigger = `create trigger ${table}_${event} before ${event} on ${table} ${failure}`;
        await classroom.database.write((to) => sql.raw(trigger).execute(to));
      }
    }
    const log = watchLog();
    vi.setSystemTime(Date.now() + 86_400_000);
    expect(await client.outcome(undefined, 'GET health')).toBe('503 unavailable');
    expect(await client.outcome(ana.card, 'PUT pupil/runs/a', geoboard([SQUARE], 1))).toBe('503 unavailable');
    expect(await client.everything(group)).toEqual(before);
    expect(await client.outcome(ana.card, 'GET pupil/runs/a')).toBe('ok');
    expect(await client.outcome(ben.card, 'GET code')).toBe('ok');
    expect(await (await serve(env)).client.outcome(STAFF_KEY, 'GET classes')).toBe('ok');
    expect(log.join()).toContain(env.DATABASE_URL ? 'disk_full' : 'disk is full');
  });
});

test('health stays down while there is room for a small write but not an upload, and then recovers', async () => {
  const { client, classroom } = await serve(envFor(newFolder()));
  const [ana] = (await client.newClass('Ana')).pupils;
  const allow = (pages: number) =>
    classroom.database.write((to) => sql`pragma max_page_count = ${sql.lit(pages)}`.execute(to));
  const upload = () => client.outcome(ana.card, 'PUT pupil/runs/a', geoboard(Array(200).fill(HINT)));
  const health = () => client.outcome(undefined, 'GET health');
  watchLog();
  await allow(1);
  expect([await health(), await upload(), await health()]).toEqual(['ok', '503 unavailable', '503 unavailable']);
  await allow(1_000_000);
  await expect.poll(health, { timeout: 30_000 }).toBe('ok');
  expect(await upload()).toBe('ok');
});

/** Stands before PostgreSQL, keeps each connection's first message, and can drop all that open ones carry. */
async function relayTo(databaseUrl: string) {
  const url = new URL(databaseUrl);
  const port = Number(url.port);
  const [sockets, greetings]: [Socket[], string[]] = [[], []];
  const relay = createServer((near) => {
    const far = connect(port, '127.0.0.1');
    near.once('data', (bytes) => greetings.push(bytes.subarray(8).toString()));
    near.pipe(far).pipe(near);
    for (const socket of [near, far]) sockets.push(socket.on('error', () => {}));
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    relay.close();
  });
  url.port = String((relay.address() as AddressInfo).port);
  const silence = () => {
    for (const socket of sockets) socket.unpipe();
  };
  return { url: url.href, greetings, silence };
}

onPostgres((newEnv) => {
  test('connections that go silent are each given up once, and new ones work', async () => {
    const relay = await relayTo((await newEnv()).DATABASE_URL);
    const database = openPostgres(relay.url, 2000);
    onTestFinished(() => database.close());
    const read = () => sql`select pg_sleep(0.01)`.execute(database.read);
    const write = () => database.write((to) => sql`select 1`.execute(to));
    const round = () => Promise.allSettled([read, write].flatMap((each) => [each(), each(), each(), each()]));
    await round();
    relay.silence();
    expect((await round()).map(({ status }) => status)).toContain('rejected');
    expect((await round()).map(({ status }) => status)).toEqual(Array(8).fill('fulfilled'));
  });

  test('it sends only startup parameters that PgBouncer takes, and still ends an abandoned transaction', async () => {
    const env = await newEnv();
    const relay = await relayTo(env.DATABASE_URL);
    const { classroom } = await serve({ ...env, DATABASE_URL: relay.url });
    const names = relay.greetings.flatMap((text) => text.split('\0').filter((word, at) => word && at % 2 === 0));
    expect(new Set(names)).toEqual(new Set(['user', 'database', 'client_encoding']));
    const { rows } = await classroom.database.write((to) => sql`show idle_in_transaction_session_timeout`.execute(to));
    expect(rows).toEqual([{ idle_in_transaction_session_timeout: '10s' }]);
  });
});
