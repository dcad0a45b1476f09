import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import type { Attempt } from '../../classroom/answers.ts';
import { MAX_REQUEST_BYTES, PUPIL_QUOTA, RUN_COST } from '../../classroom/limits.ts';
import { uploadOf } from '../../classroom/upload.ts';
import { isCoaching } from '../../engine/game.ts';
import { freshId } from '../../engine/id.ts';
import { openRun } from '../../engine/open.ts';
import { Session } from '../../engine/session.ts';
import { gameIds } from '../../games/index.ts';
import { allGames, gameOf } from '../../games/rules.ts';
import { hintedMove } from '../../games/testing/moves.ts';
import { newRecord, type RunRecord, stoppedRecord } from '../../play/record.ts';
import { onBothDatabases, serve } from './testing/databases.ts';
import { geoboard, HINT, RECTANGLE, RHOMBUS, SQUARE, TRIANGLE } from './testing/moves.ts';

onBothDatabases((newEnv) => {
  async function lesson() {
    const env = await newEnv();
    const { client, classroom } = await serve(env);
    const group = await client.newClass('Ana');
    const [ana] = group.pupils;
    const movesIn = async (id: string) => (await client.ask<RunRecord>(ana.card, `GET pupil/runs/${id}`)).run.moves;
    const work = async () =>
      (await client.ask(group.teacherKey, 'GET class/report')).pupils[0].games['geoboard-monkeys'];
    return { env, client, classroom, group, ana, movesIn, work };
  }

  test('a run of each game, sent in parts, comes back as the device has it', async () => {
    const { client, group, ana } = await lesson();
    for (const game of gameIds) {
      const session = new Session(gameOf(game), 'a\u0000 seed\ud800', { difficulty: 'easy' });
      let record = newRecord({ player: ana.id, chosenSeed: true }, session, 5000);
      let from = 0;
      for (let turn = 0; turn < 12 && !session.result; turn++) {
        session.play(hintedMove(session));
        record = { ...newRecord(record, session, 5000), id: record.id };
        ({ from } = await client.upload(ana, record.id, uploadOf(record, from, 5000)));
      }
      expect(record.score).toBeGreaterThan(0);
      expect(await client.ask(ana.card, `GET pupil/runs/${record.id}`)).toEqual({
        ...record,
        updatedAt: expect.any(Number),
        movedAt: record.run.moves.map(() => expect.any(Number)),
      });
      const attempt = await client.ask<Attempt>(group.teacherKey, `GET class/pupils/${ana.id}/attempt`);
      expect(attempt.step).toEqual(session.steps.findLast((step) => step.events.some(isCoaching)));
    }
  });

  test('a forged score is ignored', async () => {
    const { client, group, ana } = await lesson();
    const forged = { score: 9999, status: 'won', levels: 11, result: { outcome: 'won', score: 9999 } };
    const upload = geoboard([{ ...SQUARE, ...forged }]);
    const stored = await client.stored(ana, 'a', { ...upload, ...forged, run: { ...upload.run, ...forged } });
    expect(stored).toMatchObject({ score: 100, status: 'playing', levels: 1 });
    expect(JSON.stringify(await client.everything(group))).not.toContain('"score":9999');
  });

  test('a bad upload is refused by name, and changes nothing', async () => {
    const { client, group, ana, movesIn } = await lesson();
    await client.upload(ana, 'a', geoboard([RECTANGLE]));
    const before = await client.everything(group);
    const withRun = (change: object) => ({ ...geoboard([]), run: { ...geoboard([]).run, ...change } });
    const offBoard = { ...SQUARE, monkeys: [...TRIANGLE.monkeys, { x: 11, y: 0 }] };
    for (const [body, status, error, message] of [
      [geoboard([SQUARE, offBoard], 1), 422, 'bad-run', 'Move 3 is refused: not-a-tree'],
      [geoboard([SQUARE, offBoard]), 422, 'bad-run', 'Move 2 is refused: not-a-tree'],
      [geoboard([{ type: 'win' }], 1), 422, 'bad-run', 'Move 2 is refused: invalid-move'],
      [geoboard(Array(6).fill(RECTANGLE)), 422, 'bad-run', 'Move 6 is refused: game-over'],
      [geoboard([HINT], 20_000), 422, 'bad-run', '20,000 moves'],
      [withRun({ game: 'chess' }), 422, 'bad-run', 'Unknown game'],
      [withRun({ rules: 99 }), 422, 'bad-run', 'newer version'],
      [withRun({ options: { difficulty: 'easy', bananas: 5 } }), 422, 'bad-run', '"bananas" is unknown'],
      [geoboard([SQUARE], 2), 409, 'missing-moves', 'Send it from 0'],
      [{ ...withRun({ seed: 'another' }), from: 1 }, 409, 'missing-moves', 'Send it from 0'],
      [geoboard([SQUARE], -1), 400, 'bad-request', '"from"'],
      [{ ...geoboard([SQUARE], 1), ages: [1, 2] }, 400, 'bad-request', 'one age for each move'],
      ['{"run":', 400, 'bad-request', 'not JSON'],
      ['null', 400, 'bad-request', 'Bad request'],
      [{ ...geoboard([SQUARE], 1), padding: 'x'.repeat(MAX_REQUEST_BYTES) }, 413, 'too-large', '1 MB'],
    ] as const) {
      const response = await client.send(ana.card, 'PUT pupil/runs/a', body);
      expect([response.status, await response.json()]).toEqual([
        status,
        { error, message: expect.stringContaining(message) },
      ]);
    }
    expect(await client.outcome(ana.card, 'PUT pupil/runs/a%00', geoboard([]))).toBe('400 bad-request');
    expect(await client.everything(group)).toEqual(before);
    await client.upload(ana, 'a', geoboard([RHOMBUS], 1));
    expect(await movesIn('a')).toEqual([RECTANGLE, RHOMBUS]);
  });

  test('a body of exactly 1 MB is taken and one byte more is not, with or without a stated length', async () => {
    const { client, ana } = await lesson();
    const headers = { Authorization: `Bearer ${ana.card}` };
    for (const [extra, status] of [
      [0, 200],
      [1, 413],
    ]) {
      const text = JSON.stringify(geoboard([SQUARE])).padEnd(MAX_REQUEST_BYTES + extra);
      for (const body of [text, new Blob([text]).stream()]) {
        const response = await fetch(`${client.url}api/pupil/runs/a`, { method: 'PUT', headers, body, duplex: 'half' });
        expect([response.status, await response.json()]).toEqual([status, expect.anything()]);
      }
    }
  });

  test('sending again changes nothing, even all at once or spelt differently', async () => {
    const { client, group, ana, work } = await lesson();
    const upload = geoboard([RECTANGLE, RECTANGLE, HINT]);
    const receipts = await Promise.all(Array.from({ length: 8 }, () => client.upload(ana, 'a', upload)));
    expect(receipts).toMatchObject(Array(8).fill({ id: 'a', from: 3 }));
    const before = await client.everything(group);
    const respelt = { monkeys: RECTANGLE.monkeys.map(({ x, y }) => ({ y, x })), type: 'generate' };
    for (const again of [upload, geoboard([respelt], 1), geoboard([]), { ...geoboard([RECTANGLE]), stopped: true }]) {
      expect(await client.stored(ana, 'a', again)).toMatchObject({ id: 'a', status: 'playing', run: upload.run });
    }
    expect(await client.everything(group)).toEqual(before);
    expect(await work()).toMatchObject({ runs: 1, attempts: 2, hints: 1, mistakes: { 'unequal-sides': 2 } });
  });

  test('when two devices diverge both runs are kept, and their shared moves count once', async () => {
    const { client, ana, movesIn, work } = await lesson();
    await client.upload(ana, 'a', geoboard([RECTANGLE, RHOMBUS]));
    const { id, from } = await client.upload(ana, 'a', geoboard([SQUARE], 1));
    // The second device may or may not have had that receipt.
    expect(await client.upload(ana, id, geoboard([TRIANGLE], from))).toMatchObject({ id, from: 3 });
    expect(await client.upload(ana, 'a', geoboard([RECTANGLE, SQUARE, TRIANGLE]))).toMatchObject({ id, from: 3 });
    expect(await movesIn('a')).toEqual([RECTANGLE, RHOMBUS]);
    expect(await movesIn(id)).toEqual([RECTANGLE, SQUARE, TRIANGLE]);
    expect(await work()).toMatchObject({ runs: 2, attempts: 4, mistakes: { 'unequal-sides': 1, 'no-right-angle': 1 } });
  });

  test('a pupil’s quota counts every run and every move that a branch copies', async () => {
    const { client, classroom, group, ana, movesIn } = await lesson();
    const room = 2 * (RUN_COST + 101);
    await classroom.database.write((to) =>
      to
        .updateTable('pupils')
        .set({ stored: PUPIL_QUOTA - room - 1 })
        .execute(),
    );
    const send = (id: string, upload: unknown) => client.outcome(ana.card, `PUT pupil/runs/${id}`, upload);
    expect(await send('a', geoboard(Array(101).fill(HINT)))).toBe('ok');
    expect(await send('a', geoboard([SQUARE], 100))).toBe('ok');
    expect(await send('a', geoboard([RHOMBUS], 100))).toBe('413 too-large');
    expect(await send('b', geoboard([]))).toBe('413 too-large');
    expect(await send('a', geoboard([SQUARE], 101))).toBe('ok');
    expect(await send('a', geoboard([TRIANGLE], 102))).toBe('413 too-large');
    expect(await send('a', { ...geoboard([SQUARE], 101), stopped: true })).toBe('ok');
    expect(await movesIn('a')).toHaveLength(102);
    expect(await client.grid(group)).toMatchObject([{ nearlyFull: true }]);
  });

  test('no order of moves, lost answers and devices loses a move', async () => {
    const { client, ana, movesIn } = await lesson();
    const turn = fc.record({
      device: fc.nat(2),
      move: fc.constantFrom(HINT, { ...SQUARE, type: 'hint' }),
      answered: fc.boolean(),
    });
    const property = fc.asyncProperty(fc.array(turn, { maxLength: 12, size: 'max' }), async (turns) => {
      const id = freshId();
      const devices = Array.from({ length: 3 }, () => ({ id, from: 0, moves: [] as unknown[] }));
      for (const { device: index, move, answered } of turns) {
        const device = devices[index];
        device.moves.push(move);
        const receipt = await client.upload(ana, device.id, geoboard(device.moves.slice(device.from), device.from));
        expect((await movesIn(receipt.id)).slice(0, receipt.from)).toEqual(device.moves);
        if (answered) Object.assign(device, { id: receipt.id, from: receipt.from });
      }
    });
    await fc.assert(property, { seed: 8, numRuns: 15 });
  });

  test('uploads that arrive together, as lessons start, are each taken or refused by themselves', async () => {
    const { env, client } = await lesson();
    const clients = [client, (await serve(env)).client];
    const group = await client.newClass(...Array(20).fill('Sam'));
    for (let from = 0; from < 4; from++) {
      const sending = group.pupils.flatMap(({ card }, index) =>
        clients.map((each) =>
          each.outcome(
            card,
            'PUT pupil/runs/a',
            geoboard([index % 2 ? HINT : { ...HINT, type: 'generate' }], index % 2 ? from : 0),
          ),
        ),
      );
      await clients[from % 2].ask(group.teacherKey, 'POST class/lesson');
      expect(await Promise.all(sending)).toEqual(Array(10).fill(['422 bad-run', '422 bad-run', 'ok', 'ok']).flat());
    }
    const { pupils } = await client.ask(group.teacherKey, 'GET class/report?period=all');
    expect(pupils.map(({ games }) => games['geoboard-monkeys']?.hints)).toEqual(Array(10).fill([undefined, 4]).flat());
  });

  test('a run that is left keeps its score, and does not take the pupil back to it', async () => {
    const { client, group, ana } = await lesson();
    const session = openRun(allGames, geoboard([SQUARE, ...Array(1000).fill(HINT)]).run);
    const left = stoppedRecord(newRecord({ player: ana.id, chosenSeed: false }, session, 1), 2);
    expect(await client.upload(ana, 'old', uploadOf(left, 0, 2))).toMatchObject({ from: 1000 });
    expect(await client.ask(ana.card, 'GET pupil/runs')).toMatchObject([{ status: 'playing' }]);
    await client.upload(ana, 'old', { ...uploadOf(left, 1000, 2), stopped: false });
    await client.upload(ana, 'new', geoboard([RECTANGLE]));
    await client.upload(ana, 'old', uploadOf(left, 1001, 2));
    expect(await client.ask(ana.card, 'GET pupil/runs/old')).toMatchObject({
      status: 'stopped',
      score: 100,
      hints: 1000,
    });
    expect((await client.grid(group))[0].place).toMatchObject({ status: 'playing', moves: 1 });
  });

  test('an instance replays only the moves that it has not seen', async () => {
    const { env, client, ana } = await lesson();
    const other = (await serve(env)).client;
    await client.upload(ana, 'a', geoboard(Array(500).fill(HINT)));
    await other.upload(ana, 'a', geoboard([RECTANGLE], 500));
    const replayed = vi.spyOn(Session.prototype, 'replayMove');
    onTestFinished(() => replayed.mockRestore());
    expect(await client.stored(ana, 'a', geoboard([SQUARE], 501))).toMatchObject({ score: 100, hints: 500 });
    expect(replayed.mock.calls).toEqual([[RECTANGLE], [SQUARE]]);
  });
});
