import { afterEach, expect, test, vi } from 'vitest';
import { onBothDatabases, serve } from '../testing/databases.ts';
import { geoboard, HINT, RECTANGLE, SQUARE } from '../testing/moves.ts';

const MINUTE = 60_000;
const STUCK = Array(3).fill(RECTANGLE);
const at = (time: string) => Date.parse(`2030-01-15T${time}Z`);
const late = (moves: unknown[], minutes: number[], from = 0) => ({
  ...geoboard(moves, from),
  age: minutes.at(-1) * MINUTE,
  ages: minutes.map((each) => each * MINUTE),
});

afterEach(() => void vi.useRealTimers());

onBothDatabases((newEnv) => {
  async function school() {
    vi.setSystemTime(at('08:00'));
    const { client, classroom } = await serve(await newEnv());
    const group = await client.newClass('Ana', 'Ben');
    const teach = (route: string, body?: unknown) => client.ask(group.teacherKey, route, body);
    const attempts = async (period = 'lesson') =>
      (await teach(`GET class/report?period=${period}`)).pupils.map(({ games }) => games['geoboard-monkeys']?.attempts);
    return {
      client,
      group,
      pupils: group.pupils,
      teach,
      attempts,
      newLesson(time: number | string) {
        vi.setSystemTime(time);
        return teach('POST class/lesson');
      },
      lessonsOfMoves: async () =>
        (await classroom.database.read.selectFrom('moves').selectAll().orderBy('number').execute()).map(
          ({ lesson }) => lesson,
        ),
      /** Also checks that the stored moves alone give all that was counted as they arrived. */
      async played() {
        const before = await client.everything(group);
        const forgotten = { coaching: 'earlier', standing: '{}', lesson_tallies: '{}', all_tallies: '{}' };
        await classroom.database.write((to) => to.updateTable('pupils').set(forgotten).execute());
        expect(await client.everything(group)).toEqual(before);
        const onGrid = (await client.grid(group)).map(({ place }) => place !== null);
        expect((await attempts()).map((count) => count !== undefined)).toEqual(onGrid);
        return onGrid;
      },
    };
  }

  test('a new lesson clears the grid and its report, and keeps the year and each lesson’s task', async () => {
    const { client, group, pupils, teach, attempts, newLesson, played } = await school();
    const assign = (game: string) => teach('PATCH class', { assignment: { game, options: { difficulty: 'easy' } } });
    await assign('geoboard-monkeys');
    await client.upload(pupils[0], 'a', geoboard(STUCK));
    expect((await newLesson(at('09:00'))).pupils[0]).toMatchObject({ stuck: false, place: null });
    expect(await teach('GET class/report')).toMatchObject({ since: at('09:00'), mistakes: [] });
    await assign('number-cruncher');
    await client.upload(pupils[0], 'a', geoboard([SQUARE], 3));
    expect([await attempts(), await attempts('all')]).toEqual([
      [1, undefined],
      [4, undefined],
    ]);
    expect(await played()).toEqual([true, false]);
    expect((await teach('GET class/export')).lessons).toMatchObject([
      { startedAt: at('08:00'), task: { game: 'geoboard-monkeys' } },
      { startedAt: at('09:00'), task: { game: 'number-cruncher' } },
    ]);
    expect(await client.outcome(group.teacherKey, 'GET class/report?period=ever')).toBe('400 bad-request');
  });

  test('each move of one upload counts in the lesson that it was made in', async () => {
    const { client, group, pupils, attempts, newLesson, lessonsOfMoves, played } = await school();
    for (const time of ['09:00', '10:00']) await newLesson(at(time));
    vi.setSystemTime(at('10:30'));
    const { movedAt } = await client.stored(pupils[0], 'a', late([...STUCK, HINT], [120, 60, 20, 10]));
    expect(movedAt).toEqual(['08:30', '09:30', '10:10', '10:20'].map(at));
    expect(await lessonsOfMoves()).toEqual([1, 2, 3, 3]);
    expect([(await attempts())[0], (await attempts('all'))[0]]).toEqual([1, 3]);
    expect((await client.grid(group))[0]).toMatchObject({ stuck: false, mistakesInARow: 1 });
    expect(await played()).toEqual([true, false]);
  });

  test('an upload with one age counts from then, and does not take the grid back', async () => {
    const { client, group, pupils, attempts, newLesson, played } = await school();
    const [ana, ben] = pupils;
    await newLesson(at('09:00'));
    vi.setSystemTime(at('09:30'));
    await client.upload(ana, 'now', geoboard([SQUARE]));
    await client.upload(ana, 'earlier', { ...geoboard(STUCK), age: 10 * MINUTE });
    for (const pupil of pupils) await client.upload(pupil, 'last-lesson', { ...geoboard(STUCK), age: 60 * MINUTE });
    expect((await client.ask(ana.card, 'GET pupil/runs')).map(({ id }) => id)).toEqual([
      'now',
      'earlier',
      'last-lesson',
    ]);
    expect(await client.grid(group)).toMatchObject([{ stuck: false, place: { levels: 1 } }, { place: null }]);
    expect([await attempts(), await attempts('all')]).toEqual([
      [4, undefined],
      [7, 3],
    ]);
    await client.upload(ben, 'earlier', { ...geoboard(STUCK), age: 10 * MINUTE });
    expect((await client.grid(group))[1]).toMatchObject({ stuck: true, place: { at: at('09:20') } });
    expect(await played()).toEqual([true, true]);
  });

  test('a game that is started, with no move, counts as played on the grid and in the report', async () => {
    const { client, pupils, newLesson, played } = await school();
    await client.upload(pupils[0], 'a', geoboard([]));
    expect(await played()).toEqual([true, false]);
    await newLesson(at('09:00'));
    await client.upload(pupils[0], 'a', { ...geoboard([]), stopped: true });
    expect(await played()).toEqual([false, false]);
  });

  test.each([
    ['years ahead', '2040-01-01'],
    ['an hour ahead', at('10:00')],
    ['years behind', '2001-01-01'],
  ])('a lesson that was started under a clock %s goes on when it is put right', async (_, wrong) => {
    const { client, group, pupils, teach, attempts, newLesson, played } = await school();
    const [ana, ben] = pupils;
    await client.upload(ben, 'before', geoboard([SQUARE]));
    await newLesson(wrong);
    await client.upload(ana, 'a', geoboard([RECTANGLE]));
    vi.setSystemTime(at('09:10'));
    await client.upload(ana, 'a', late([RECTANGLE, RECTANGLE], [2, 0], 1));
    expect((await client.grid(group))[0]).toMatchObject({ stuck: true, place: { at: at('09:10') } });
    expect((await teach('GET class/report')).since).toBeLessThan(at('09:10'));
    expect(await played()).toEqual([true, false]);
    vi.setSystemTime(at('10:30'));
    await client.upload(ben, 'offline', late([SQUARE], [60]));
    expect(await attempts()).toEqual([3, 1]);
    await newLesson(at('11:00'));
    await client.upload(ben, 'next', geoboard([SQUARE]));
    expect(await played()).toEqual([false, true]);
  });

  test('a clock that falls behind in a lesson, on the server or a device, loses no move from it', async () => {
    const { client, group, pupils, newLesson, lessonsOfMoves } = await school();
    await newLesson(at('09:00'));
    await client.upload(pupils[0], 'a', geoboard([RECTANGLE]));
    await client.upload(pupils[0], 'a', late([RECTANGLE], [9_000_000], 1));
    vi.setSystemTime('2001-01-01');
    await client.upload(pupils[0], 'a', geoboard([RECTANGLE], 2));
    expect(await lessonsOfMoves()).toEqual([2, 2, 2]);
    expect((await client.grid(group))[0].stuck).toBe(true);
  });
});
