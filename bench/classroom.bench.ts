import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base } from '@playwright/test';
import { Session } from '../src/engine/session.ts';
import { gameOf } from '../src/games/rules.ts';
import { hintedMove } from '../src/games/testing/moves.ts';
import { envFor, type Instance, spawnClassroom } from '../src/server/classroom/testing/command.ts';
import { HINT, SQUARE } from '../src/server/classroom/testing/moves.ts';
import { SKIPPED, skipsPostgres, startPostgres } from '../src/server/classroom/testing/postgres.ts';
import { partOf, playedRuns } from './classroom/runs.ts';
import { School } from './classroom/school.ts';
import { percentile, report } from './measure.ts';

const LESSON_SECONDS = Math.min(Number(process.env.LESSON_SECONDS) || 30, 600);
const RUSH_SECONDS = 6;
const CEILING_STEP_SECONDS = 8;
const MOST_THOUSANDS = 6;
const UPLOAD_MS = 200;
const SAMPLES = 200;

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

/** The median milliseconds of each request. They take turns, so that noise falls on both alike. */
async function medians(...requests: ((sample: number) => Promise<unknown>)[]): Promise<number[]> {
  const times = requests.map((): number[] => []);
  for (let sample = 0; sample < SAMPLES; sample++) {
    for (const [index, request] of requests.entries()) {
      const start = performance.now();
      await request(sample);
      times[index]?.push(performance.now() - start);
    }
  }
  return times.map((each) => percentile(each, 50));
}

function reportAlike(name: string, [small = 0, large = 0]: number[], cases: [string, string]): void {
  report(`${name}, ${cases[0]}`, small, 'ms');
  report(`${name}, ${cases[1]}`, large, 'ms', { most: Number((1.5 * small).toPrecision(3)) });
}

for (const database of ['SQLite', 'PostgreSQL']) {
  test.describe(`classroom on ${database}`, () => {
    test.use({ database });
    test.skip(database === 'PostgreSQL' && skipsPostgres, SKIPPED);

    test('1,000 pupils and 33 teachers', async ({ newServer }) => {
      const server = await newServer();
      const school = new School(server.client, playedRuns());
      await school.enrolThousand();
      // A server that has just started, and every device connecting within the same two seconds.
      const rush = await school.teach(RUSH_SECONDS);
      report('the opening rush: upload, 99th percentile', percentile(rush.uploads, 99), 'ms');
      const { uploads, grids, failures } = await school.teach(LESSON_SECONDS);
      report('uploads', uploads.length / LESSON_SECONDS, 'a second');
      report('upload, median', percentile(uploads, 50), 'ms');
      report('upload, 99th percentile', percentile(uploads, 99), 'ms', { most: UPLOAD_MS });
      report('grid, 99th percentile', percentile(grids, 99), 'ms', { most: 1000 });
      report('failed', rush.failures + failures, 'requests', { most: 0 });
      report('lost', await school.lostMoves(), 'moves', { most: 0 });
      report("server's peak memory", peakMegabytes(server), 'MB', { most: 300 });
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
      const times = await medians(await from('early', 10), await from('late', late));
      reportAlike('a move', times, ['after 10 moves', `after ${late} moves`]);
    });

    test('ten times the stored runs', async ({ newServer }) => {
      const runs = playedRuns();
      const classWith = async (count: number) => {
        const { client } = await newServer();
        const { teacherKey, pupils } = await client.newClass(
          ...Array.from({ length: 30 }, (_, index) => `Pupil ${index}`),
        );
        const history = Array.from({ length: count }, (_, index) => runs[index % 8] ?? []).flat();
        await Promise.all(
          pupils.map(async (pupil) => {
            for (const [id, run] of history.entries()) await client.upload(pupil, `${id}`, partOf(run, 0));
          }),
        );
        return (route: string) => () => client.ask(teacherKey, route.replace(':id', `${pupils[0]?.id}`));
      };
      const classes = [await classWith(8), await classWith(80)];
      for (const route of ['GET class', 'GET class/report?period=all', 'GET class/pupils/:id/attempt']) {
        reportAlike(route, await medians(...classes.map((ask) => ask(route))), ['240 runs', '2,400 runs']);
      }
    });

    test('the ceiling', async ({ newServer }) => {
      const server = await newServer();
      const school = new School(server.client, playedRuns());
      let ceiling = 0;
      for (let pupils = 1000; pupils <= 1000 * MOST_THOUSANDS; pupils += 1000) {
        await school.enrolThousand();
        // Everyone signs in and starts a run first, as they would not all do in the same two seconds.
        await school.teach(RUSH_SECONDS);
        const { uploads, failures } = await school.teach(CEILING_STEP_SECONDS);
        report(`${pupils} pupils: upload, 99th percentile`, percentile(uploads, 99), 'ms');
        if (failures > 0 || percentile(uploads, 99) > UPLOAD_MS) break;
        ceiling = pupils;
      }
      report(`ceiling, in steps of 1,000 up to ${MOST_THOUSANDS},000`, ceiling, 'pupils', { least: 1000 });
      report('lost, past the ceiling too', await school.lostMoves(), 'moves', { most: 0 });
    });
  });
}
