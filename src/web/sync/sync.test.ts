import { cpSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { numberCruncher } from '../../games/number-cruncher/rules/game.ts';
import { Controller } from '../../play/controller.ts';
import { memoryStore } from '../../play/testing/memory-store.ts';
import { envFor } from '../../server/classroom/testing/command.ts';
import { newFolder, serve } from '../../server/classroom/testing/databases.ts';
import { Sync } from './sync.ts';

const realFetch = fetch;
const network = { url: '', isDown: false, requests: [] };
let clock = 0;

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

async function school(folder = newFolder()) {
  const server = await serve(envFor(folder));
  Object.assign(network, { url: server.client.url, isDown: false, requests: [] });
  vi.spyOn(performance, 'now').mockImplementation(() => clock);
  vi.stubGlobal('fetch', (path, options) => {
    if (!path.startsWith('api/')) return realFetch(path, options);
    network.requests.push(`${options.method} ${path}`);
    return network.isDown ? Promise.reject(new TypeError('offline')) : realFetch(network.url + path, options);
  });
  return server;
}

async function onePupil(folder) {
  const server = await school(folder);
  const made = await server.client.newClass('Ana');
  const onServer = async (client = server.client) =>
    told((await client.ask(made.teacherKey, 'GET class/export')).pupils[0].runs);
  return { server, made, pupil: made.pupils[0], onServer };
}

const told = (records) => records.map(({ status, run }) => `${status} ${run.moves.map(({ value }) => value)}`).sort();

/** A page that has signed in, with NumberCruncher open. */
async function device(pupil) {
  const store = memoryStore();
  let kept = {};
  const sync = new Sync(pupil, { store, receipts: { read: () => kept, write: (all) => (kept = all) } }, () => {});
  const sending = [];
  store.subscribe((_, record) => sending.push(sync.send(record)));
  await sync.catchUp();
  const controller = new Controller({ game: numberCruncher, player: pupil.id, store, now: Date.now });
  controller.subscribe(() => {});
  await controller.open();
  const settle = async () => {
    do {
      await Promise.all(sending.splice(0));
      await new Promise(setImmediate);
    } while (sending.length > 0);
  };
  return {
    store,
    sync,
    controller,
    onShow: () => told([controller.run.record])[0],
    async guess(...values) {
      if (!controller.run) await controller.start({ seed: 'monday', options: { difficulty: 'hard' } });
      for (const value of values) controller.play({ type: 'guess', value });
      await settle();
    },
    async wait(seconds = 2) {
      clock += seconds * 1000;
      await sync.poll(true);
      await settle();
    },
  };
}

test('a pupil who plays alone sends each move, and is never thought to be behind', async () => {
  const { pupil, onServer } = await onePupil();
  const laptop = await device(pupil);
  await laptop.guess(1);
  network.requests.length = 0;
  await laptop.guess(2);
  await laptop.wait();
  expect(network.requests).toEqual([`PUT api/pupil/runs/${laptop.controller.run.record.id}`, 'GET api/pupil']);
  expect(await onServer()).toEqual(['playing 1,2']);
});

test('a device that was left open follows the pupil’s play on another', async () => {
  const { pupil, onServer } = await onePupil();
  const laptop = await device(pupil);
  await laptop.guess(1);
  await (await device(pupil)).guess(2, 3);
  await laptop.wait();
  expect([laptop.onShow(), laptop.controller.run.changedBy]).toEqual(['playing 1,2,3', 'device']);
  await laptop.guess(4);
  expect(await onServer()).toEqual(['playing 1,2,3,4']);
});

test('a move on an old copy, made before any news, is kept and does not set the pupil back', async () => {
  const { pupil, onServer } = await onePupil();
  const laptop = await device(pupil);
  await laptop.guess(1);
  await (await device(pupil)).guess(2, 3, 4);
  await laptop.guess(9);
  await laptop.wait();
  expect(laptop.onShow()).toBe('playing 1,2,3,4');
  expect(await onServer()).toEqual(['playing 1,2,3,4', 'stopped 1,9']);
});

test('a move on an old copy of a game that has ended elsewhere does not bring it back', async () => {
  const { pupil, onServer } = await onePupil();
  const laptop = await device(pupil);
  await laptop.guess(1);
  const tablet = await device(pupil);
  for (let value = 2; !tablet.controller.run.session.result; value++) await tablet.guess(value);
  await laptop.guess(999);
  await laptop.wait();
  expect(laptop.controller.run).toBeUndefined();
  expect(await onServer()).toEqual([tablet.onShow(), 'stopped 1,999']);
});

test('a move on an old copy does not end the newer game of another device', async () => {
  const { pupil, onServer } = await onePupil();
  const laptop = await device(pupil);
  await laptop.guess(1);
  const tablet = await device(pupil);
  await tablet.guess(2, 3);
  await tablet.controller.start({ seed: 'monday', options: { difficulty: 'hard' } });
  await tablet.guess(7);
  await laptop.guess(9);
  await laptop.wait();
  expect(laptop.onShow()).toBe('playing 7');
  expect(await onServer()).toEqual(['playing 7', 'stopped 1,2,3', 'stopped 1,9']);
});

test('a new game on another device takes over here', async () => {
  const { pupil } = await onePupil();
  const laptop = await device(pupil);
  await laptop.guess(1, 2);
  const tablet = await device(pupil);
  await tablet.controller.start({ seed: 'monday', options: { difficulty: 'hard' } });
  await tablet.guess(7);
  await laptop.wait();
  expect(laptop.onShow()).toBe('playing 7');
  expect(told([...laptop.store.records.values()])).toEqual(['playing 7', 'stopped 1,2']);
});

test('moves made offline are sent when the network is back', async () => {
  const { pupil, onServer } = await onePupil();
  const laptop = await device(pupil);
  network.isDown = true;
  await laptop.guess(1, 2);
  network.isDown = false;
  await laptop.wait();
  expect(await onServer()).toEqual(['playing 1,2']);
});

test('a new device fetches every game, however many there are', async () => {
  const { pupil } = await onePupil();
  const laptop = await device(pupil);
  for (let game = 0; game < 110; game++) await laptop.controller.start({ options: {} });
  await laptop.guess();
  const tablet = await device(pupil);
  await vi.waitUntil(() => tablet.store.records.size === 110, { timeout: 60_000 });
  await tablet.guess();
  expect(told([...tablet.store.records.values()])).toEqual(told([...laptop.store.records.values()]));
});

test('an open page sends its moves again to a server that has been restored', async () => {
  const [folder, backup] = [newFolder(), newFolder()];
  const { server, pupil, onServer } = await onePupil(folder);
  const laptop = await device(pupil);
  await laptop.guess(1);
  cpSync(folder, backup, { recursive: true });
  await laptop.guess(2, 3);
  await server.stop();
  const { client } = await school(backup);
  expect(await onServer(client)).toEqual(['playing 1']);
  await laptop.wait();
  expect(await onServer(client)).toEqual(['playing 1,2,3']);
});

test('a game that was left since the backup is left again', async () => {
  const [folder, backup] = [newFolder(), newFolder()];
  const { server, pupil, onServer } = await onePupil(folder);
  const laptop = await device(pupil);
  await laptop.guess(1);
  cpSync(folder, backup, { recursive: true });
  await laptop.controller.start({ seed: 'monday', options: { difficulty: 'hard' } });
  await laptop.guess(7);
  await server.stop();
  const { client } = await school(backup);
  await laptop.wait();
  expect(await onServer(client)).toEqual(['playing 7', 'stopped 1']);
});

test('an open page asks once a minute for a deleted class, and sends its moves when that is restored', async () => {
  const [folder, backup] = [newFolder(), newFolder()];
  const { server, made, pupil, onServer } = await onePupil(folder);
  const laptop = await device(pupil);
  await laptop.guess(1);
  cpSync(folder, backup, { recursive: true });
  await server.client.ask(made.teacherKey, 'DELETE class');
  await laptop.guess(2);
  expect(laptop.sync.connection.value).toBe('old-card');
  await server.stop();
  const { client } = await school(backup);
  await laptop.guess(3);
  await laptop.wait(58);
  expect(network.requests).toEqual([]);
  await laptop.wait();
  expect([laptop.sync.connection.value, await onServer(client)]).toEqual(['in-class', ['playing 1,2,3']]);
});

test('a removed pupil plays on, and their moves arrive when they are readmitted', async () => {
  const { server, made, pupil, onServer } = await onePupil();
  const setRemoved = (removed) => server.client.ask(made.teacherKey, `PATCH class/pupils/${pupil.id}`, { removed });
  const laptop = await device(pupil);
  await laptop.guess(1);
  await setRemoved(true);
  await laptop.guess(2, 3);
  expect([laptop.sync.connection.value, laptop.onShow()]).toEqual(['removed', 'playing 1,2,3']);
  await setRemoved(false);
  expect(await onServer()).toEqual(['playing 1']);
  await laptop.wait();
  expect([laptop.sync.connection.value, await onServer()]).toEqual(['in-class', ['playing 1,2,3']]);
});
