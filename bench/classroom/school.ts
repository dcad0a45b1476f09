import { Agent, request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { RunSummary } from '../../src/classroom/answers.ts';
import type { SavedRun } from '../../src/engine/saved.ts';
import type { Client } from '../../src/server/classroom/testing/client.ts';
import { partOf, playedRuns, playedSets } from './runs.ts';

const CLASSES_A_THOUSAND = 33;
const MOVE_MS = 2000;
const WALL_MS = 1000;
const REPORT_MS = 10_000;
const PATIENCE_MS = 15_000;

/** A device with a connection of its own. `node:http` leaves the server more of the processor than `fetch` does. */
class Device {
  private readonly agent = new Agent({ keepAlive: true });

  constructor(
    private readonly url: string,
    readonly secret: string,
  ) {}

  send(method: string, path: string, body?: unknown): Promise<boolean> {
    const options = {
      method,
      agent: this.agent,
      timeout: PATIENCE_MS,
      headers: { Authorization: `Bearer ${this.secret}` },
    };
    return new Promise((resolve) => {
      const sending = request(`${this.url}api/${path}`, options, (response) =>
        response.resume().on('close', () => resolve(response.complete && response.statusCode === 200)),
      );
      sending.on('timeout', () => sending.destroy()).on('error', () => resolve(false));
      sending.end(JSON.stringify(body));
    });
  }
}

/** The wall's page asks for the class, and then for its wall. */
const watchWall = async (teacher: Device): Promise<boolean> =>
  (await teacher.send('GET', 'class')) && teacher.send('GET', 'class/wall');

interface Pupil {
  device: Device;
  runs: readonly SavedRun[];
  run: number;
  move: number;
  acknowledged: number;
}

export interface Lesson {
  /** Milliseconds from when each was due, so a server that falls behind is charged for the queue. */
  uploads: number[];
  walls: number[];
  failures: number;
}

/** Pupils and teachers, all calling one server from one address. */
export class School {
  private readonly pupils: Pupil[] = [];
  private readonly teachers: Device[] = [];
  private readonly games = playedRuns();
  private readonly sets = playedSets();

  constructor(private readonly client: Client) {}

  async enrolThousand(): Promise<void> {
    for (let group = 0; group < CLASSES_A_THOUSAND; group++) {
      const length = Math.ceil((1000 - group) / CLASSES_A_THOUSAND);
      const { teacherKey, pupils } = await this.client.newClass(
        ...Array.from({ length }, (_, index) => `Pupil ${index}`),
      );
      this.teachers.push(new Device(this.client.url, teacherKey));
      // Every other class is on puzzles, with the same sets for everyone in it.
      for (const [seat, { card }] of pupils.entries()) {
        const work =
          group % 2 === 0
            ? { runs: this.sets[seat % this.sets.length], run: group / 2 }
            : { runs: this.games, run: this.pupils.length };
        this.pupils.push({ device: new Device(this.client.url, card), ...work, move: 0, acknowledged: 0 });
      }
    }
  }

  /** Each pupil moves, and asks for news, every two seconds. Each teacher watches the wall, and opens the report. */
  async teach(seconds: number): Promise<Lesson> {
    const lesson: Lesson = { uploads: [], walls: [], failures: 0 };
    const start = performance.now();
    const end = start + seconds * 1000;
    const every = <Who>(period: number, people: Who[], act: (who: Who) => Promise<boolean>, times: number[] = []) =>
      people.map(async (who, index) => {
        for (let due = start + (period * index) / people.length; due < end; due += period) {
          await sleep(due - performance.now());
          if (performance.now() > end + PATIENCE_MS || !(await act(who))) lesson.failures++;
          times.push(performance.now() - due);
        }
      });
    await Promise.all([
      ...every(MOVE_MS, this.pupils, (pupil) => this.move(pupil), lesson.uploads),
      ...every(MOVE_MS, this.pupils.toReversed(), ({ device }) => device.send('GET', 'pupil')),
      ...every(WALL_MS, this.teachers, watchWall, lesson.walls),
      ...every(REPORT_MS, this.teachers, (teacher) => teacher.send('GET', 'class/report')),
    ]);
    return lesson;
  }

  /** How many acknowledged moves the server does not have. */
  async lostMoves(): Promise<number> {
    let lost = 0;
    for (const { device, acknowledged } of this.pupils) {
      const runs = await this.client.ask<RunSummary[]>(device.secret, 'GET pupil/runs');
      lost += Math.max(0, acknowledged - runs.reduce((sum, { moves }) => sum + moves, 0));
    }
    return lost;
  }

  private async move(pupil: Pupil): Promise<boolean> {
    const run = pupil.runs[pupil.run % pupil.runs.length] as SavedRun;
    const isTaken = await pupil.device.send('PUT', `pupil/runs/${pupil.run}`, partOf(run, pupil.move, pupil.move + 1));
    if (!isTaken) return false;
    pupil.acknowledged++;
    if (++pupil.move === run.moves.length) Object.assign(pupil, { run: pupil.run + 1, move: 0 });
    return true;
  }
}
