import { test } from '@playwright/test';
import { difficulties } from '../src/engine/game.ts';
import { streamsOf } from '../src/engine/random.ts';
import { cornerCounts } from '../src/games/geoboard-monkeys/rules/shapes.ts';
import { at, scatter } from '../src/games/geoboard-monkeys/rules/testing/placements.ts';
import type { Move, Run } from '../src/index.ts';
import { report } from './measure.ts';

type Library = typeof import('../src/index.ts');
type Geoboard = Run<'geoboard-monkeys'>;

const LIBRARY = new URL('../dist/library/index.js', import.meta.url).href;
const SEEDS = 100;
/** Two rows of four: no ring turns at every monkey, and no single move mends that. */
const SLOW_OCTAGON = at('7,10 6,0 2,0 1,10 0,0 8,0 3,10 4,10');

function winRound(run: Geoboard): void {
  const played = run.play({ type: 'hint', monkeys: [] });
  const [hint] = played.ok ? played.events : [];
  if (hint?.type !== 'hint') throw new Error('No hint was given');
  run.play({ type: 'generate', monkeys: hint.solution });
}

function milliseconds(run: Geoboard, move: Move<'geoboard-monkeys'>): number {
  const start = performance.now();
  const played = run.play(move);
  if (!played.ok) throw new Error(`Refused: ${played.reason}`);
  return performance.now() - start;
}

test('Geoboard Monkeys: verdicts and hints', async () => {
  const { createRun, replayRun }: Library = await import(LIBRARY);

  const story = createRun('geoboard-monkeys', { seed: 'bench' });
  while (story.view.shape !== 'octagon') winRound(story);
  const firstVerdict = milliseconds(story, { type: 'generate', monkeys: SLOW_OCTAGON });
  const firstHint = milliseconds(story, { type: 'hint', monkeys: SLOW_OCTAGON });
  report('the slow octagon, first verdict', firstVerdict, 'ms', { most: 5 });
  report('the slow octagon, first hint', firstHint, 'ms', { most: 50 });

  for (const difficulty of difficulties) {
    const random = streamsOf('bench')(difficulty);
    const times = { generate: [] as number[], hint: [] as number[] };
    for (let seed = 0; seed < SEEDS; seed++) {
      const run = createRun('geoboard-monkeys', { seed: `${seed}`, options: { difficulty } });
      for (; !run.result; winRound(run)) {
        const count = seed % 2 ? cornerCounts[run.view.shape] : random.int(3, 12);
        const monkeys = scatter(random, count, run.view.pinned, random.pick([3, 10, 10]));
        for (const type of ['generate', 'hint'] as const) {
          // The middle of three, so that a pause of the machine is not taken for a slow placement.
          const tries = [1, 2, 3].map(() => milliseconds(replayRun(run.toJSON()), { type, monkeys }));
          times[type].push(tries.sort((a, b) => a - b)[1] as number);
        }
      }
    }
    report(`${difficulty}, slowest of ${times.generate.length} verdicts`, Math.max(...times.generate), 'ms', {
      most: 5,
    });
    report(`${difficulty}, slowest of ${times.hint.length} hints`, Math.max(...times.hint), 'ms', { most: 50 });
  }
});
