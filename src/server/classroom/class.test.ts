import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { ClassExport, ClassView, PupilView, Report } from '../../classroom/answers.ts';
import { hintedMove } from '../../games/testing/moves.ts';
import { createRun } from '../../index.ts';
import { onBothDatabases, serve } from './testing/databases.ts';
import { FLAT, geoboard, HINT, RECTANGLE, RHOMBUS, SQUARE, TRIANGLE } from './testing/moves.ts';

const named = (count: number) => ({
  pupils: Array.from({ length: count }, (_, index) => ({ name: `Pupil ${index}` })),
});

onBothDatabases((newEnv) => {
  async function lesson(names: string[], settings: NodeJS.ProcessEnv = {}, publicUrl?: string) {
    const env = { ...(await newEnv()), ...settings };
    const running = await serve(env, publicUrl);
    const group = await running.client.newClass(...names);
    const teach = <Body = ClassView>(route: string, body?: unknown) =>
      running.client.ask<Body>(group.teacherKey, route, body);
    const refusal = (route: string, body?: unknown) => running.client.outcome(group.teacherKey, route, body);
    return { ...running, env, group, pupils: group.pupils, teach, refusal };
  }

  test('three mistakes in a row flag a pupil, through hints, runs and a restart, until she succeeds', async () => {
    const { env, client, stop, group, pupils } = await lesson(['Ana', 'Ben']);
    await client.upload(pupils[0], 'a', geoboard([RECTANGLE, HINT, RECTANGLE]));
    expect((await client.grid(group))[0]).toMatchObject({ joined: true, stuck: false, mistakesInARow: 2 });
    await client.upload(pupils[0], 'b', geoboard([RHOMBUS]));
    await stop();
    const restarted = (await serve(env)).client;
    const latestMistake = { game: 'geoboard-monkeys', mistake: 'no-right-angle' };
    expect(await restarted.grid(group)).toMatchObject([
      { stuck: true, latestMistake, place: { game: 'geoboard-monkeys', levels: 0 } },
      { stuck: false, joined: false, place: null, latestMistake: null },
    ]);
    await restarted.upload(pupils[0], 'b', geoboard([SQUARE], 1));
    expect((await restarted.grid(group))[0]).toMatchObject({ stuck: false, latestMistake, place: { levels: 1 } });
  });

  test('squares for a rhombus are named, flag a pupil, and are not right first time', async () => {
    const { client, group, pupils, teach } = await lesson(['Ana']);
    const run = createRun('geoboard-monkeys', { seed: 'squares' });
    while (run.view.shape !== 'rhombus') run.play(hintedMove(run));
    const won = run.toJSON().moves;
    await client.upload(pupils[0], 'a', geoboard([...won, SQUARE, SQUARE]));
    expect((await client.grid(group))[0]).toMatchObject({ stuck: false, mistakesInARow: 2 });
    await client.upload(pupils[0], 'a', geoboard(Array(4).fill(SQUARE), won.length + 2));
    expect((await client.grid(group))[0]).toMatchObject({ stuck: true, latestMistake: { mistake: 'special-case' } });
    expect(await teach('GET class/report')).toMatchObject({
      mistakes: [{ mistake: 'special-case', count: 6, example: { mistake: 'special-case' } }],
      pupils: [{ games: { 'geoboard-monkeys': { skill: 0, measured: 1 } } }],
    });
  });

  test('copied hints measure nothing', async () => {
    const { client, pupils, teach } = await lesson(['Ana']);
    const run = createRun('number-cruncher', { seed: 'hints' });
    for (let turn = 0; turn < 8; turn++) run.play(hintedMove(run));
    await client.upload(pupils[0], 'a', { ...geoboard([]), run: run.toJSON() });
    expect((await teach<Report>('GET class/report')).pupils[0].games).toMatchObject({
      'number-cruncher': { skill: null, measured: 0, hints: 8, attempts: 8 },
    });
  });

  test('the report gives the three commonest mistakes, who made them, and a real board', async () => {
    const { client, pupils, teach } = await lesson(['Ana', 'Ben', 'Cy', 'Di']);
    const [ana, ben, cy] = pupils;
    await client.upload(ana, 'a', geoboard([RECTANGLE, RHOMBUS, FLAT, SQUARE]));
    await client.upload(ben, 'a', geoboard([RECTANGLE, RECTANGLE, RECTANGLE, RHOMBUS]));
    await client.upload(cy, 'a', geoboard([SQUARE, SQUARE, SQUARE, TRIANGLE]));
    const report = await teach<Report>('GET class/report');
    expect(report.mistakes).toMatchObject([
      {
        mistake: 'unequal-sides',
        count: 4,
        pupils: [
          { id: ben.id, count: 3 },
          { id: ana.id, count: 1 },
        ],
        example: {
          pupil: ben.id,
          mistake: 'unequal-sides',
          step: { move: RECTANGLE, before: { shape: 'square', monkeysLeft: 10 } },
        },
      },
      { mistake: 'no-right-angle', count: 2, example: { step: { move: RHOMBUS } } },
      { mistake: 'corner-count', count: 2, example: { pupil: cy.id, step: { before: { shape: 'triangle' } } } },
    ]);
    expect(report.pupils.map(({ games }) => games['geoboard-monkeys']?.skill)).toEqual([0, 0, 1, undefined]);
    expect((await teach<Report>('GET class/report?game=number-cruncher')).mistakes).toEqual([]);
    expect(await teach(`GET class/pupils/${pupils[3].id}/attempt`)).toBeNull();
  });

  test('pupils are told their task, with their own difficulty, and of a pause, which still saves work', async () => {
    const { client, pupils, teach, refusal } = await lesson(['Ana', 'Ben']);
    const task = { game: 'geoboard-monkeys', seed: 'same', options: { difficulty: 'hard', specialCases: 'accept' } };
    await teach('PATCH class', { assignment: { ...task, exceptions: { [pupils[1].id]: 'easy' } } });
    await teach('PATCH class', { paused: true });
    expect(await client.ask(pupils[0].card, 'GET pupil')).toMatchObject({ paused: true, task });
    const { pupil } = await client.upload(pupils[1], 'a', geoboard([SQUARE]));
    expect(pupil.task).toEqual({ ...task, options: { difficulty: 'easy', specialCases: 'accept' } });
    expect(await client.ask(pupils[1].card, 'GET pupil/runs')).toMatchObject([{ moves: 1 }]);
    for (const game of ['chess', 'number-cruncher']) {
      expect(await refusal('PATCH class', { assignment: { ...task, game } })).toBe('400 bad-request');
    }
    await teach('PATCH class', { assignment: null, paused: false });
    expect(await client.ask(pupils[0].card, 'GET pupil')).toMatchObject({ paused: false, task: null });
  });

  test('pupils join an open class with initials, and two with the same can be told apart', async () => {
    const { client, group, teach } = await lesson([]);
    const joinAs = (initials: string) => client.outcome(group.code, 'POST join', { initials });
    expect(await joinAs('JS')).toBe('403 class-locked');
    await teach('PATCH class', { open: true });
    const joining = ['j.s.', 'JS'].map((initials) =>
      client.ask<PupilView>(group.code, 'POST join', { initials, animal: 'owl' }),
    );
    const [first, second] = await Promise.all(joining);
    expect([first, second].map(({ name, animal }) => `${name} ${animal}`).sort()).toEqual(['JS 2 tiger', 'JS owl']);
    for (const initials of ['', 'ABCD', '=1', 'wtf']) expect(await joinAs(initials)).toBe('400 bad-request');
    expect((await teach('PATCH class', { open: false })).pupils).toHaveLength(2);
    expect(await joinAs('AB')).toBe('403 class-locked');
    expect(await client.outcome(first.card, 'GET pupil')).toBe('ok');
  });

  test('a removed pupil leaves the report, and has all her work when readmitted', async () => {
    const { client, pupils, teach } = await lesson(['Ana']);
    const [ana] = pupils;
    await client.upload(ana, 'a', geoboard([RECTANGLE]));
    await teach(`PATCH class/pupils/${ana.id}`, { removed: true });
    expect(await teach('GET class/report')).toMatchObject({ mistakes: [], pupils: [] });
    await teach(`PATCH class/pupils/${ana.id}`, { removed: false });
    expect(await client.stored(ana, 'a', geoboard([SQUARE], 1))).toMatchObject({
      score: 100,
      run: { moves: [RECTANGLE, SQUARE] },
    });
  });

  test('names stay text, and an export holds every run and no secret', async () => {
    const names = [
      '<b>Al</b>',
      '=1+1',
      "O'Brien",
      "'); drop table pupils; --",
      '"$1" ? \\ %s',
      '__proto__',
      '李明',
      '😀'.repeat(100),
    ];
    const { client, group, pupils, teach } = await lesson(names);
    await client.upload(pupils[0], 'a', geoboard([SQUARE]));
    await teach('PATCH class', { name: names[0] });
    await teach(`PATCH class/pupils/${pupils[1].id}`, { schoolId: ' 007\u0000\n' });
    const exported = await teach<ClassExport>('GET class/export');
    expect(exported).toMatchObject({ name: names[0], pupils: names.map((name) => ({ name })) });
    expect(exported.pupils[0].runs).toMatchObject([{ score: 100, run: { moves: [SQUARE] } }]);
    expect(exported.pupils[1].schoolId).toBe('007');
    for (const secret of [group.code, group.teacherKey, pupils[0].card])
      expect(JSON.stringify(exported)).not.toContain(secret);
    const { headers } = await client.send(pupils[0].card, 'GET pupil');
    expect(Object.fromEntries(headers)).toMatchObject({
      'content-type': 'application/json',
      'x-content-type-options': 'nosniff',
      'cache-control': 'no-store',
    });
  });

  test('a class list is taken whole or not at all, up to 500 pupils and 100 characters', async () => {
    const { client, group, teach, refusal } = await lesson([]);
    for (const bad of [{ name: 'x'.repeat(101) }, { name: ' \u200b' }, { name: 'Al', email: 'al@school.example' }]) {
      expect(await refusal('POST class/pupils', { pupils: [{ name: 'Fine' }, bad] })).toBe('400 bad-request');
    }
    expect(await refusal('POST class/pupils', named(501))).toBe('409 class-full');
    const list = { pupils: [{ name: 'Sam', schoolId: '7' }, { name: 'Sam' }] };
    await teach('POST class/pupils', list);
    expect((await teach('POST class/pupils', list)).pupils.map(({ schoolId }) => schoolId)).toEqual(['7', '', '']);
    await teach('POST class/pupils', named(495));
    await teach('PATCH class', { open: true });
    const rush = Array.from({ length: 5 }, () => client.outcome(group.code, 'POST join', { initials: 'JS' }));
    expect((await Promise.all(rush)).sort()).toEqual([...Array(3).fill('409 class-full'), 'ok', 'ok']);
  });

  test('deleting a pupil or a class leaves no row of theirs', async () => {
    const { env, client, classroom, pupils, teach } = await lesson(['Anastasia', 'Benedict']);
    const onDisk = () =>
      readdirSync(env.RECESS_DATA_DIR)
        .map((name) => readFileSync(join(env.RECESS_DATA_DIR, name)))
        .join();
    for (const pupil of pupils) await client.upload(pupil, 'a', geoboard([SQUARE]));
    const tables = ['classes', 'pupils', 'runs', 'moves'] as const;
    const rows = () =>
      Promise.all(
        tables.map(async (table) => (await classroom.database.read.selectFrom(table).selectAll().execute()).length),
      );
    await teach(`DELETE class/pupils/${pupils[0].id}`);
    expect(await rows()).toEqual([1, 1, 1, 1]);
    expect([onDisk().includes('Anastasia'), onDisk().includes('Benedict')]).toEqual([false, !env.DATABASE_URL]);
    await teach('DELETE class');
    expect(await rows()).toEqual([0, 0, 0, 0]);
    expect(onDisk().includes('Benedict')).toBe(false);
  });

  test('the teacher learns when another device has reached the address on the cards', async () => {
    const { env, client, group, pupils, teach } = await lesson(
      ['Ana'],
      { RECESS_PROXIES: '1' },
      'https://school.example/maths',
    );
    await client.ask(pupils[0].card, 'GET pupil');
    await client.via('192.0.2.7').send(undefined, 'GET health');
    expect((await teach('GET class')).server).toMatchObject({
      address: 'https://school.example/maths/',
      reachedAt: null,
    });
    await client.via('192.0.2.7').ask(pupils[0].card, 'GET pupil');
    await expect.poll(async () => (await teach('GET class')).server.reachedAt, { timeout: 30_000 }).toBeGreaterThan(0);
    const moved = await serve(env, 'laptop.example:4747');
    const { server } = await moved.client.ask<ClassView>(group.teacherKey, 'GET class');
    expect(server).toMatchObject({ address: 'http://laptop.example:4747/', reachedAt: null });
  });
});
