import { test } from '@playwright/test';
import { difficulties } from '../src/engine/game.ts';
import { streamsOf } from '../src/engine/random.ts';
import { layoutOf } from '../src/games/number-cruncher/rules/levels.ts';
import { drawSecret } from '../src/games/number-cruncher/rules/secret.ts';
import { percentile, report } from './measure.ts';

const BATCH = 50_000;

test('NumberCruncher: making a level at 1..80,000', () => {
  const max = 80_000;
  const times = Array.from({ length: 200 }, (_, seed) => {
    const streams = streamsOf(`${seed}`);
    const started = performance.now();
    for (let track = 1; track <= layoutOf(max).tracks; track++) drawSecret(streams(`track ${track}`), max);
    return performance.now() - started;
  });
  report('all seven secrets, median', percentile(times, 50), 'ms');
  report('all seven secrets, worst of 200 seeds', Math.max(...times), 'ms', { most: 50 });
});

test('NumberCruncher: library moves', async () => {
  // The built package, as a caller would import it.
  const { createRun } = await import('recess-arcade');
  for (const difficulty of difficulties) {
    const rates = Array.from({ length: 5 }, (_, batch) => {
      const started = performance.now();
      let moves = 0;
      while (moves < BATCH) {
        const run = createRun('number-cruncher', { seed: `${batch} ${moves}`, options: { difficulty } });
        for (; !run.result; moves++) {
          const { low, high } = run.view;
          if (!run.play({ type: 'guess', value: Math.floor((low + high) / 2) }).ok) throw new Error('Refused');
        }
      }
      return moves / ((performance.now() - started) / 1000);
    });
    report(`halving whole games on ${difficulty}`, percentile(rates, 50), 'moves a second', { least: 50_000 });
  }
});
