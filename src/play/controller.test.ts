import { expect, test } from 'vitest';
import { numberCruncher } from '../games/number-cruncher/rules/game.ts';
import { Controller } from './controller.ts';
import { memoryStore } from './testing/memory-store.ts';

const HARD = { seed: 'monday', options: { difficulty: 'hard' } };
const guess = (value) => ({ type: 'guess', value });
const settled = () => new Promise((resolve) => setTimeout(resolve));
const guesses = (controller) => controller.run.record.run.moves.map(({ value }) => value);
let clock = 0;

async function opened(store, how) {
  const controller = new Controller({ game: numberCruncher, player: 'ana', store, now: () => ++clock });
  controller.subscribe(() => {});
  await controller.open(how);
  return controller;
}

async function started(store, ...values) {
  const controller = await opened(store);
  await controller.start(HARD);
  for (const value of values) controller.play(guess(value));
  return controller;
}

test('each move is saved with its time, and a refused one changes nothing', async () => {
  const store = memoryStore();
  const controller = await started(store, 1, 2);
  expect(controller.play(guess(2))).toEqual({ ok: false, reason: 'already-guessed' });
  const { record } = (await opened(store)).run;
  expect(record).toMatchObject({ chosenSeed: true, run: { moves: [guess(1), guess(2)] }, movedAt: [clock - 1, clock] });
});

test('a new run ends the one in progress, which keeps its moves', async () => {
  const store = memoryStore();
  const controller = await started(store, 1);
  await controller.start({ options: {} });
  expect([...store.records.values()].map(({ status, run }) => [status, run.moves.length])).toEqual([
    ['stopped', 1],
    ['playing', 0],
  ]);
});

test('of two runs in progress, the wanted one is opened and the other is ended', async () => {
  const store = memoryStore();
  const { record } = (await started(store, 1)).run;
  await store.save({ ...record, id: 'later', updatedAt: ++clock, run: { ...record.run, seed: 'other' } });
  expect((await opened(store, { wanted: HARD })).run.record.id).toBe(record.id);
  expect(store.records.get('later').status).toBe('stopped');
});

test.each(['tab', 'backup', 'device'])(
  'a run played on by a %s replaces the open one, and says so until the next move',
  async (source) => {
    const store = memoryStore();
    const here = await started(store, 1);
    const elsewhere = await opened(memoryStore(new Map(store.records)));
    elsewhere.play(guess(2));
    await store.save(elsewhere.run.record, source);
    await settled();
    expect([guesses(here), here.run.changedBy]).toEqual([[1, 2], source]);
    here.play(guess(3));
    await settled();
    expect([guesses(await opened(store)), here.run.changedBy]).toEqual([[1, 2, 3], undefined]);
  },
);

test('a change to something else leaves the open run alone', async () => {
  const store = memoryStore();
  const here = await started(store, 1);
  const { session, record } = here.run;
  await store.save({ ...record, id: 'bens', player: 'ben' }, 'backup');
  await settled();
  expect(here.run.session).toBe(session);
});

test('a move made on a run that has gone on unheard gives way to the stored run', async () => {
  const store = memoryStore();
  const here = await started(store, 1);
  (await opened(memoryStore(store.records))).play(guess(2));
  here.play(guess(9));
  await settled();
  expect([guesses(here), here.run.changedBy]).toEqual([[1, 2], 'tab']);
});

test('a run that was ended elsewhere opens at its ending, and again after a reload', async () => {
  const store = memoryStore();
  const here = await started(store);
  const elsewhere = await opened(memoryStore(new Map(store.records)));
  for (let value = 1; !elsewhere.run.session.result; value++) elsewhere.play(guess(value));
  await store.save(elsewhere.run.record, 'device');
  await settled();
  expect(here.run.session.result.outcome).toBe('lost');
  expect((await opened(store)).run).toBeUndefined();
  expect((await opened(store, { ended: here.run.record.id })).run.record.status).toBe('lost');
});

test('a run that the rules will not open is passed over, and never rewritten', async () => {
  const store = memoryStore();
  const { record } = (await started(store, 1)).run;
  const newer = { ...record, run: { ...record.run, rules: 2 } };
  store.records.set(record.id, newer);
  await started(store, 5);
  expect(store.passedOver).toContain(record.id);
  expect(store.records.get(record.id)).toBe(newer);
});

test('a hint counts once however many steps are told, stays through a reload, and goes with the next move', async () => {
  const store = memoryStore();
  const controller = await started(store);
  expect([1, 2].map(() => controller.nextHint({ type: 'hint' }).hint.told)).toEqual([1, 2]);
  const reloaded = await opened(store);
  expect(reloaded.run).toMatchObject({ record: { hints: 1 }, hint: { told: 2, event: { guess: 500 } } });
  reloaded.play(guess(500));
  expect(reloaded.run.hint).toBeUndefined();
});

test('a hint that was put away is counted again, unless it still helps', async () => {
  const controller = await started(memoryStore());
  const counts = [undefined, () => true, () => false].map((stillHelps) => {
    const { told } = controller.nextHint({ type: 'hint' }, stillHelps).hint;
    controller.hideHint();
    return [told, controller.run.record.hints];
  });
  expect(counts).toEqual([
    [1, 1],
    [1, 1],
    [1, 2],
  ]);
});
