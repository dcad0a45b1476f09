import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import type { ClassView, SchoolView } from '../../../classroom/answers.ts';
import { backUp, restore } from '../backup/backups.ts';
import { readSettings } from '../settings.ts';
import { startClassroom } from '../start.ts';
import { STAFF_KEY } from '../testing/client.ts';
import { newFolder, onBothDatabases, serve, watchLog } from '../testing/databases.ts';
import { sweep } from './expiry.ts';

const DAY_MS = 86_400_000;
const MADE = Date.parse('2030-01-15T09:00Z');

afterEach(() => void vi.useRealTimers());

onBothDatabases((newEnv) => {
  async function school(months: string, made = MADE) {
    vi.setSystemTime(made);
    const env = { ...(await newEnv()), RECESS_KEEP_MONTHS: months };
    const { client, classroom, url } = await serve(env);
    const group = await client.newClass('Ana');
    return {
      env,
      url,
      client,
      group,
      log: watchLog(),
      list: async () => (await client.ask<SchoolView>(STAFF_KEY, 'GET classes')).classes,
      use: () => client.ask(group.pupils[0].card, 'GET pupil'),
      async startAt(time: string | number) {
        vi.setSystemTime(time);
        await (await serve(env)).stop();
      },
      async run(days: number, keepMonths = classroom.settings.keepMonths) {
        for (let day = 0; day < days; day++) {
          vi.setSystemTime(Date.now() + DAY_MS);
          await sweep(classroom.database, keepMonths);
        }
      },
    };
  }

  test('by default nothing is deleted, and staff are shown a long-unused class to delete', async () => {
    const { client, group, list, startAt, run, log } = await school('');
    expect((await client.ask<ClassView>(group.teacherKey, 'GET class')).expiresAt).toBe(null);
    await startAt('2031-02-15T08:59Z');
    expect(await list()).toMatchObject([{ unusedSince: null }]);
    await run(70);
    expect(await list()).toMatchObject([{ unusedSince: MADE, daysLeft: null }]);
    expect(log).toEqual([]);
    await client.ask(STAFF_KEY, `DELETE classes/${group.id}`);
    expect(await list()).toEqual([]);
  });

  test('with the setting, a class is announced, deleted 30 days later, and logged', async () => {
    const { client, group, list, run, log } = await school('1');
    expect((await client.ask<ClassView>(group.teacherKey, 'GET class')).expiresAt).toBe(MADE + 31 * DAY_MS);
    await run(30);
    expect(log).toEqual([]);
    await run(1);
    expect(log).toEqual([expect.stringMatching(/"Year 4" .* unused since 2030-01-15, will be deleted .*: 30\.$/)]);
    await run(29);
    expect(await list()).toMatchObject([{ unusedSince: MADE, daysLeft: 1 }]);
    await run(1);
    expect(await list()).toEqual([]);
    expect(log.at(-1)).toMatch(/"Year 4" .* has been deleted/);
  });

  test('a use ends the notice, even under a clock that is behind, and so does unsetting it', async () => {
    const { list, run, use } = await school('1');
    await run(60);
    await run(1, 0);
    expect(await list()).toMatchObject([{ daysLeft: null }]);
    await run(30);
    expect(await list()).toMatchObject([{ daysLeft: 1 }]);
    const now = Date.now();
    vi.setSystemTime('2001-01-01');
    await use();
    vi.setSystemTime(now);
    await run(1);
    expect(await list()).toMatchObject([{ daysLeft: 31 }]);
  });

  test('a clock that is years ahead, for many starts and a whole summer, deletes nothing', async () => {
    const { list, startAt, run } = await school('13');
    for (const year of ['2040', '2050', '2060']) await startAt(year);
    await run(70);
    expect(await list()).toMatchObject([{ daysLeft: 13 * 31 - 72 }]);
    await startAt(MADE + DAY_MS);
    expect(await list()).toMatchObject([{ unusedSince: null, daysLeft: null }]);
  });

  test('a lesson under a clock that is behind does not age a class', async () => {
    const { client, group, list, startAt, use } = await school('13');
    await startAt('2001');
    await use();
    await client.ask(group.teacherKey, 'POST class/lesson');
    await startAt(MADE + DAY_MS);
    expect(await list()).toMatchObject([{ unusedSince: null, daysLeft: null }]);
  });

  test('a class that was made under a clock that is behind is kept for the whole time', async () => {
    const { list, startAt } = await school('13', 0);
    await startAt(MADE);
    expect(await list()).toMatchObject([{ daysLeft: 13 * 31 }]);
  });

  test('neither a failed start nor a restore deletes a class on its last day', async () => {
    const { env, url, list, run, startAt } = await school('1');
    await run(60);
    const [settings, file] = [readSettings(env), join(newFolder(), 'backup')];
    await backUp(settings, file);
    vi.setSystemTime('2040');
    await expect(startClassroom(settings, '127.0.0.1', Number(new URL(url).port))).rejects.toThrow('is in use');
    expect(await list()).toMatchObject([{ daysLeft: 1 }]);
    await restore(settings, file, { replace: true });
    await startAt('2041');
    expect(await list()).toMatchObject([{ daysLeft: 31 }]);
  });
});
