import { execFileSync } from 'node:child_process';
import { test } from '@playwright/test';
import { percentile, report } from './measure.ts';

const LIBRARY = new URL('../dist/library/index.js', import.meta.url).href;
const PROCESSES = 9;
const NIGHTS = 30;

/** Runs in a new process, where nothing is solved or compiled yet. It times every hint of nights played by hints. */
async function timeHints(library: string, game: 'grinch-heist' | 'whoville-guard', nights: number): Promise<void> {
  const { createRun }: typeof import('../src/index.ts') = await import(library);
  const times: number[] = [];
  for (let night = 0; night < nights; night++) {
    const run = createRun(game, { seed: `night ${night}`, options: { difficulty: 'hard' } });
    while (!run.result) {
      const start = performance.now();
      const played = run.play({ type: 'hint' });
      times.push(performance.now() - start);
      const hint = played.ok ? played.events[0] : undefined;
      if (hint?.type !== 'hint' || !run.play(hint.move).ok) throw new Error('A hint could not be played');
    }
  }
  console.log(JSON.stringify(times));
}

for (const game of ['grinch-heist', 'whoville-guard']) {
  test(`the solver of ${game} on Hard`, () => {
    const script = `(${timeHints})(...${JSON.stringify([LIBRARY, game, NIGHTS])})`;
    const runs = Array.from({ length: PROCESSES }, (): number[] =>
      JSON.parse(execFileSync(process.execPath, ['--eval', script], { encoding: 'utf8' })),
    );
    // Every process plays the same nights, so each answer has its own median, which a stray pause cannot move.
    const [first, ...later] = runs[0].map((_, answer) =>
      percentile(
        runs.map((times) => times[answer]),
        50,
      ),
    );
    report('first answer', first, 'ms', { most: 100 });
    report('later answers, median', percentile(later, 50), 'ms', { most: 1 });
    report('later answers, 99th percentile', percentile(later, 99), 'ms', { most: 1 });
    report('later answers, slowest, garbage collection included', Math.max(...later), 'ms');
  });
}
