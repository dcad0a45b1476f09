import { afterEach, beforeEach, expect, test, vi } from 'vitest';

// No real browser can be made to open its database slowly, or to fail only once.
const openDB = vi.hoisted(() => vi.fn());
vi.mock('idb', () => ({ openDB }));

const ana = { id: 'ana', initials: 'AR', animal: 'fox', updatedAt: 1 };

beforeEach(() => {
  vi.resetModules();
  openDB.mockReset();
  vi.useFakeTimers();
});
afterEach(() => vi.useRealTimers());

test('a database that opens after the page gave up on it is used from then on', async () => {
  openDB.mockReturnValue(new Promise((resolve) => setTimeout(resolve, 20_000, { name: 'late', close() {} })));
  const { read } = await import('./database.ts');
  const first = read(async ({ name }) => name);
  await vi.advanceTimersByTimeAsync(20_000);
  expect(await first).toBeUndefined();
  expect(await read(async ({ name }) => name)).toBe('late');
});

test('a database that failed to open is tried again', async () => {
  openDB.mockRejectedValueOnce(new Error('Connection lost')).mockResolvedValue({ name: 'second' });
  const { read } = await import('./database.ts');
  expect(await read(async ({ name }) => name)).toBeUndefined();
  expect(await read(async ({ name }) => name)).toBe('second');
});

test('a failed read keeps the players who were loaded', async () => {
  openDB.mockResolvedValue({
    close() {},
    getAll: vi.fn().mockResolvedValueOnce([ana]).mockRejectedValue(new Error('Lost')),
  });
  const { loadPlayers, players } = await import('./players.ts');
  await loadPlayers();
  await loadPlayers();
  expect(players.value).toEqual([ana]);
});

test('a connection that has died without a word is replaced, and the work is done on the new one', async () => {
  const dead = { close: vi.fn(), getAll: () => Promise.reject(new DOMException('Closing', 'InvalidStateError')) };
  openDB.mockResolvedValueOnce(dead).mockResolvedValue({ getAll: async () => [ana] });
  const { read } = await import('./database.ts');
  expect(await read((database) => database.getAll('players'))).toEqual([ana]);
  expect([dead.close.mock.calls.length, openDB.mock.calls.length]).toEqual([1, 2]);
});

test('a database is taken through each upgrade that it has not had', async () => {
  openDB.mockResolvedValue({});
  const { read, upgrades } = await import('./database.ts');
  const made = [];
  upgrades.push(
    () => made.push(2),
    () => made.push(3),
  );
  await read(async () => {});
  const [, version, { upgrade }] = openDB.mock.lastCall;
  upgrade({}, 1);
  upgrade({}, 2);
  expect([version, made]).toEqual([3, [2, 3, 3]]);
});
