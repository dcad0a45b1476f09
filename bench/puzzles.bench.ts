import { test } from '@playwright/test';
import { type Difficulty, difficulties } from '../src/engine/game.ts';
import { type Skill, testableBy } from '../src/play/puzzles/skill.ts';
import { mediansInTurns, percentile, report, samples, timed } from './measure.ts';
import { history, setGames } from './sets.ts';

const LIBRARY = new URL('../dist/library/index.js', import.meta.url).href;
const PUZZLES = samples(500, 100);

type Library = typeof import('../src/index.ts');

/** Makes sets of one puzzle, aimed at each mistake in turn, and judges a mistaken answer and then the right one. */
function timePuzzles({ createRun }: Library, game: string, skill: Skill, difficulty: Difficulty) {
  const aims = [undefined, ...(skill.hunt ? [] : testableBy(skill, { difficulty }))];
  const times = { made: [] as number[], judged: [] as number[] };
  for (let seed = 0; seed < PUZZLES; seed++) {
    const options = { skills: [skill.id], difficulty, count: 1, focus: aims[seed % aims.length] };
    const start = performance.now();
    const run = createRun(game, { seed: `${seed}`, options });
    times.made.push(performance.now() - start);
    const { puzzle } = run.view;
    const wrong = Object.values(skill.mistaken(puzzle));
    for (const answer of [wrong[seed % wrong.length], skill.solve(puzzle)]) {
      const start = performance.now();
      if (answer !== undefined && run.play({ type: 'answer', answer }).ok) times.judged.push(performance.now() - start);
    }
  }
  return times;
}

test('making and judging a puzzle, 99th percentile', async () => {
  const library: Library = await import(LIBRARY);
  const slowest = { made: 0, judged: 0 };
  for (const { id, trail } of setGames) {
    for (const skill of trail.skills) {
      const strengths = difficulties.map((difficulty) => timePuzzles(library, id, skill, difficulty));
      for (const job of ['made', 'judged'] as const) {
        const figures = strengths.map((times) => percentile(times[job], 99));
        const each = figures.map((figure) => figure.toFixed(2)).join(', ');
        report(`${skill.id} ${job} (${each})`, Math.max(...figures), 'ms', { most: 5 });
        slowest[job] = Math.max(slowest[job], ...figures);
      }
    }
  }
  for (const [job, figure] of Object.entries(slowest)) report(`any puzzle ${job}`, figure, 'ms', { most: 5 });
});

test('assess', async () => {
  const { assess }: Library = await import(LIBRARY);
  const runs = history(4000).map((session) => session.toJSON());
  const jobs = [runs.slice(0, 1000), runs].map((some) => () => timed(() => assess(some)));
  const [thousand, four] = await mediansInTurns(samples(7, 3), jobs);
  report('assess, 1,000 sets', thousand, 'ms', { most: 200 });
  report('assess, 4,000 sets', four / thousand, '× that', { most: 4.4 });
});
