import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { PupilView } from '../../classroom/answers.ts';
import type { RunRecord } from '../../play/record.ts';

const view = {
  id: 'ana',
  name: 'Ana',
  animal: 'fox',
  card: 'code',
  className: '3B',
  task: null,
  revision: 0,
} as PupilView;

let refusal: string | undefined;
/** What the server holds, and what happens on the device while each request is on its way. */
let onServer: RunRecord | undefined;
let meanwhile: (path: string) => Promise<unknown> | undefined;
const server = vi.fn(async (path: string) => {
  if (refusal) return Response.json({ error: refusal }, { status: 400 });
  await meanwhile(path);
  if (path === 'api/pupil') return Response.json(view);
  if (path !== 'api/pupil/runs') return Response.json(onServer);
  const { id, status, run } = onServer ?? {};
  return Response.json(run ? [{ id, status, game: run.game, moves: run.moves.length }] : []);
});

async function syncRefusedAs(code: string) {
  const sync = (await import('./device.ts')).syncOf(view);
  refusal = code;
  await sync.catchUp();
  refusal = undefined;
  server.mockClear();
  return sync;
}

beforeEach(() => {
  onServer = undefined;
  meanwhile = () => undefined;
  vi.resetModules();
  vi.useFakeTimers();
  vi.stubGlobal('fetch', server);
  vi.stubGlobal('addEventListener', () => {});
  vi.stubGlobal('navigator', {});
  vi.stubGlobal('document', { documentElement: { toggleAttribute() {} } });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('a good card that is refused in a flood of wrong codes waits a minute, then carries on', async () => {
  const sync = await syncRefusedAs('too-many-tries');
  await sync.catchUp();
  expect(server).not.toHaveBeenCalled();
  expect(sync.connection.value).toBe('offline');
  vi.advanceTimersByTime(60_000);
  await sync.catchUp();
  expect(sync.connection.value).toBe('in-class');
});

test('an unknown card is not tried again while its pupil is away, until it has signed in afresh', async () => {
  const sync = await syncRefusedAs('unknown-secret');
  vi.advanceTimersByTime(600_000);
  await sync.poll(false);
  expect(server).not.toHaveBeenCalled();
  expect(sync.connection.value).toBe('old-card');
  sync.hear(view);
  await sync.catchUp();
  expect(server).toHaveBeenCalledWith('api/pupil/runs', expect.anything());
});

function guessed(...values: number[]): RunRecord {
  const moves = values.map((value) => ({ type: 'guess', value }));
  const run = {
    format: 1,
    game: 'number-cruncher',
    rules: 1,
    seed: 's',
    options: { difficulty: 'hard' as const },
    moves,
  };
  const facts = { chosenSeed: false, status: 'playing' as const, score: 0, hints: 0, levels: 0 };
  return { id: 'run', player: view.id, startedAt: 1, updatedAt: 1, ...facts, run };
}

/** Node has no IndexedDB, so this is a device whose storage is blocked. */
async function signedIn() {
  const { cards, keepCard } = await import('./cards.ts');
  keepCard(view);
  const sync = (await import('./device.ts')).syncOf(view);
  return {
    cards,
    sync,
    ...(await import('../platform/storage/runs.ts')),
    ...(await import('../platform/storage/players.ts')),
  };
}

test('a download does not replace a move that was made while it was on its way', async () => {
  const { sync, runStore } = await signedIn();
  onServer = guessed(1);
  await sync.catchUp();
  expect(await runStore.read('run')).toEqual(guessed(1));
  onServer = guessed(1, 2);
  meanwhile = (path) => (path.endsWith('/run') ? runStore.save(guessed(1, 3)) : undefined);
  await sync.catchUp();
  expect(await runStore.read('run')).toEqual(guessed(1, 3));
});

test.each(['api/pupil', 'api/pupil/runs/run'])('a pupil deleted during %s stays deleted', async (during) => {
  const { cards, sync, players, runsOf } = await signedIn();
  const { forgetPlayer } = await import('../pages/players/forget.ts');
  onServer = guessed(1);
  meanwhile = (path) => (path === during ? forgetPlayer(players.value[0]) : undefined);
  await sync.catchUp();
  expect([players.value, cards.value, await runsOf(view.id)]).toEqual([[], [], []]);
});

test('two pupils whom an earlier release gave one look are told apart when one hears from the class', async () => {
  const { sync, players, savePlayer } = await signedIn();
  savePlayer({ ...players.value[0], id: 'anabel' });
  await sync.catchUp();
  expect(players.value.map(({ initials, animal }) => `${initials} ${animal}`)).toEqual(['AN fox', 'ANA fox']);
});
