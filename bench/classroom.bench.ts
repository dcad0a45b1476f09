import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { test as base } from '@playwright/test';
import type { SavedRun } from '../src/engine/saved.ts';
import { Session } from '../src/engine/session.ts';
import { gameOf } from '../src/games/rules.ts';
import { hintedMove } from '../src/games/testing/moves.ts';
import { envFor, type Instance, spawnClassroom } from '../src/server/classroom/testing/command.ts';
import { HINT, SQUARE } from '../src/server/classroom/testing/moves.ts';
import { SKIPPED, skipsPostgres, startPostgres } from '../src/server/classroom/testing/postgres.ts';
import { partOf, playedRuns } from './classroom/runs.ts';
import { School } from './classroom/school.ts';
import { mediansInTurns, percentile, report, samples, timed } from './measure.ts';
import { history, playedSet } from './sets.ts';

const LESSON_SECONDS = Math.min(Number(process.env.LESSON_SECONDS) || samples(30, 3), 600);
const RUSH_SECONDS = samples(6, 2);
const CEILING_STEP_SECONDS = samples(8, 2);
const MOST_THOUSANDS = 6;
const UPLOAD_MS = 200;
const SAMPLES = samples(100, 10);
const SETS_A_WEEK = 10;
const WEEKS_A_YEAR = 38;
const CLASS = Array.from({ length: samples(30, 3) }, (_, index) => `Pupil ${index}`);

const test = base.extend<{ database: string; newServer: () => Promise<Instance> }>({
  database: ['SQLite', { option: true }],
  async newServer({ database }, use) {
    const postgres = database === 'PostgreSQL' ? await startPostgres() : undefined;
    const folder = mkdtempSync(join(tmpdir(), 'recess-bench-'));
    const servers: Instance[] = [];
    await use(async () => {
      const server = await spawnClassroom(envFor(join(folder, `${servers.length}`), await postgres?.newDatabase()));
      servers.push(server);
      return server;
    });
    for (const server of servers) await server.stop();
    await postgres?.remove();
    rmSync(folder, { recursive: true });
  },
});

/** Linux only. */
function peakMegabytes({ process: { pid } }: Instance): number {
  return Number(readFileSync(`/proc/${pid}/status`, 'utf8').match(/VmHWM:\s*(\d+)/)?.[1]) / 1024;
}

type Request = (sample: number) => Promise<unknown>;

/** Holds the second request's median time close to the first's. */
async function reportAlike(name: string, ...requests: Request[]): Promise<void> {
  const [small, large] = await mediansInTurns(
    SAMPLES,
    requests.map((request) => (sample) => timed(() => request(sample))),
  );
  report(`${name} (${small.toFixed(1)} and ${large.toFixed(1)} ms)`, large / small, '×', { most: 1.5 });
}

/** A class in which everyone has played these runs. It gives the way to ask for a route as their teacher. */
async function classWith({ client }: Instance, runs: readonly SavedRun[]): Promise<(route: string) => Request> {
  const { teacherKey, pupils } = await client.newClass(...CLASS);
  await Promise.all(
    pupils.map(async (pupil) => {
      for (const [id, run] of runs.entries()) await client.upload(pupil, `${id}`, partOf(run, 0));
    }),
  );
  return (route) => (sample) => client.ask(teacherKey, route.replace(':id', pupils[sample % pupils.length].id));
}

for (const database of ['SQLite', 'PostgreSQL']) {
  test.describe(`classroom on ${database}`, () => {
    test.use({ database });
    test.skip(database === 'PostgreSQL' && skipsPostgres, SKIPPED);

    test('1,000 pupils and 33 teachers, and then more', async ({ newServer }) => {
      const server = await newServer();
      const school = new School(server.client);
      await school.enrolThousand();
      // A server that has just started, and every device connecting within the same two seconds.
      const rush = await school.teach(RUSH_SECONDS);
      report('the opening rush: upload, 99th percentile', percentile(rush.uploads, 99), 'ms');
      const { uploads, walls, failures } = await school.teach(LESSON_SECONDS);
      report('uploads', uploads.length / LESSON_SECONDS, 'a second');
      report('upload, median', percentile(uploads, 50), 'ms');
      report('upload, 99th percentile', percentile(uploads, 99), 'ms', { most: UPLOAD_MS });
      report('grid and wall, 99th percentile', percentile(walls, 99), 'ms', { most: 1000 });
      report('failed', rush.failures + failures, 'requests', { most: 0 });
      report('lost', await school.lostMoves(), 'moves', { most: 0 });
      report("server's peak memory", peakMegabytes(server), 'MB', { most: 300 });

      let ceiling = percentile(uploads, 99) <= UPLOAD_MS ? 1000 : 0;
      for (let pupils = 2000; ceiling === pupils - 1000 && pupils <= 1000 * MOST_THOUSANDS; pupils += 1000) {
        await school.enrolThousand();
        // Everyone signs in and starts a run first, as they would not all do in the same two seconds.
        await school.teach(RUSH_SECONDS);
        const { uploads, failures } = await school.teach(CEILING_STEP_SECONDS);
        report(`${pupils} pupils: upload, 99th percentile`, percentile(uploads, 99), 'ms');
        if (failures === 0 && percentile(uploads, 99) <= UPLOAD_MS) ceiling = pupils;
      }
      report(`ceiling, in steps of 1,000 up to ${MOST_THOUSANDS},000`, ceiling, 'pupils', { least: 1000 });
      report('lost, past the ceiling too', await school.lostMoves(), 'moves', { most: 0 });
    });

    test('a late move', async ({ newServer }) => {
      const { client } = await newServer();
      const [pupil = { card: '' }] = (await client.newClass('Ana')).pupils;
      // A square in the rhombus round is a free retry, so a run can stay there and grow.
      const session = new Session(gameOf('geoboard-monkeys'), 'long');
      while (session.levels < 5) session.play(hintedMove(session));
      for (let pair = 0; pair < 990; pair++) for (const move of [SQUARE, HINT]) session.play(move);
      const run = session.toJSON();
      const from = async (id: string, first: number) => {
        await client.upload(pupil, id, partOf(run, 0, first));
        return (sample: number) => client.upload(pupil, id, partOf(run, first + sample, first + sample + 1));
      };
      const late = run.moves.length - SAMPLES;
      await reportAlike(`a move after 10 moves and after ${late}`, await from('early', 10), await from('late', late));
    });

    test('ten times the stored runs', async ({ newServer }) => {
      const runs = playedRuns();
      const stored = (length: number) => Array.from({ length }, (_, index) => runs[index % 8]);
      const [few, many] = [
        await classWith(await newServer(), stored(8)),
        await classWith(await newServer(), stored(80)),
      ];
      for (const route of ['GET class', 'GET class/report?period=all', 'GET class/pupils/:id/attempt'])
        await reportAlike(`${route} with 8 runs a pupil and with 80`, few(route), many(route));
    });

    test('a year of puzzles', async ({ newServer }) => {
      const sets = history(SETS_A_WEEK * WEEKS_A_YEAR).map((set) => set.toJSON());
      const week = await classWith(await newServer(), sets.slice(0, SETS_A_WEEK));
      const year = await classWith(await newServer(), sets);
      for (const [name, route] of [
        ['Skills', 'GET class/skills'],
        ["a pupil's page", 'GET class/pupils/:id/skills'],
      ])
        await reportAlike(`${name} after a week and after a year`, week(route), year(route));
    });

    test('an answer reaches the wall', async ({ newServer, page }) => {
      const { client } = await newServer();
      const { teacherKey, pupils } = await client.newClass(...CLASS.slice(0, 10));
      const run = playedSet(gameOf('number-puzzles'), 'wall', {}).toJSON();
      await page.goto(`${client.url}#/teach?key=${teacherKey}`);
      await page.locator('nav [href$="/wall"]').click();
      const times: number[] = [];
      for (const [index, pupil] of pupils.entries()) {
        // Each answer comes at another moment between two of the page's requests.
        await wait((index * 1000) / pupils.length);
        const counted = page.waitForFunction(
          (count) => Number.parseInt(document.querySelector('.wall-count')?.textContent ?? '', 10) === count,
          index + 1,
        );
        times.push(await timed(() => Promise.all([client.upload(pupil, 'set', partOf(run, 0, 1)), counted])));
      }
      report(`an answer to the wall, slowest of ${times.length}`, Math.max(...times), 'ms', { most: 2000 });
    });
  });
}
