import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { COACHING } from '../../../classroom/work.ts';
import { openRun } from '../../../engine/open.ts';
import { allGames } from '../../../games/rules.ts';
import { restore } from '../backup/backups.ts';
import { envFor } from '../testing/command.ts';
import { newFolder, onBothDatabases, serve } from '../testing/databases.ts';
import { geoboard, TRIANGLE } from '../testing/moves.ts';

// Written by the first release. Ana built six squares for a rhombus, and Ben copied eight hints. Cy built two
// rectangles in the lesson before, and played that run on in two ways. Di played the watch in the lesson before.
const fixture = (type: string) => fileURLToPath(new URL(`../fixtures/format-1-lessons.${type}`, import.meta.url));
const group = JSON.parse(readFileSync(fixture('json'), 'utf8'));

onBothDatabases((newEnv) => {
  test('a backup in the first format, restored under a running server, is counted by today’s coaching', async () => {
    const { client, classroom } = await serve(await newEnv());
    await restore(classroom.settings, fixture('sqlite'));
    const teach = (route: string) => client.ask(group.teacherKey, route);
    const games = async (period: string) =>
      (await teach(`GET class/report?period=${period}`)).pupils.map((each) => each.games);
    const [ana, , cy, di] = await client.grid(group);
    expect([ana, di]).toMatchObject([{ stuck: true, latestMistake: { mistake: 'special-case' } }, { place: null }]);
    const watch = await client.ask(di.card, 'GET pupil/runs/watch');
    const { levels } = openRun(allGames, watch.run);
    expect(watch).toMatchObject({ levels, movedAt: watch.run.moves.map(() => watch.updatedAt) });
    expect(await games('lesson')).toMatchObject([
      { 'geoboard-monkeys': { mistakes: { 'special-case': 6 }, skill: 0, measured: 1 } },
      { 'number-cruncher': { skill: null, measured: 0, hints: 8 } },
      { 'geoboard-monkeys': { runs: 2, attempts: 2 } },
      {},
    ]);
    expect((await games('all')).slice(2)).toMatchObject([
      { 'geoboard-monkeys': { runs: 2, attempts: 4, mistakes: { 'unequal-sides': 2 } } },
      { 'whoville-guard': { levels } },
    ]);
    expect((await teach('GET class/export')).lessons).toMatchObject([
      { task: null },
      { task: { game: 'geoboard-monkeys' } },
    ]);

    const [branch] = await client.ask(cy.card, 'GET pupil/runs');
    await client.upload(cy, branch.id, geoboard([TRIANGLE], 3));
    const before = await client.everything(group);
    await classroom.database.write((to) => to.updateTable('pupils').set({ coaching: 'earlier' }).execute());
    expect(await client.everything(group)).toEqual(before);
  });
});

test('a database in the first format is counted again with nobody asking', async () => {
  const folder = newFolder();
  copyFileSync(fixture('sqlite'), join(folder, 'classroom.sqlite'));
  const pupils = (await serve(envFor(folder))).classroom.database.read.selectFrom('pupils').select('coaching');
  await expect.poll(() => pupils.execute(), { timeout: 60_000 }).toEqual(Array(4).fill({ coaching: COACHING }));
});
