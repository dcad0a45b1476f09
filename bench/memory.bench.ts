import { test } from '@playwright/test';
import { atStep, startGame } from '../e2e/support/arcade.ts';
import { playToEnd } from '../e2e/support/games.ts';
import { gameIds } from '../src/games/index.ts';
import { report } from './measure.ts';

test.use({ reducedMotion: 'reduce' });

for (const game of gameIds) {
  test(`the heap after 50 games of ${game}`, async ({ page }) => {
    const devtools = await page.context().newCDPSession(page);
    const heaps: number[] = [];
    await startGame(page, game);
    for (let played = 1; played <= 50; played++) {
      await playToEnd[game](page);
      await atStep(page, 'ending');
      await page.getByRole('button', { name: 'Play again' }).click();
      if (played === 5 || played === 50) {
        for (let pass = 0; pass < 3; pass++) await devtools.send('HeapProfiler.collectGarbage');
        heaps.push((await devtools.send('Runtime.getHeapUsage')).usedSize);
      }
      await page.getByRole('button', { name: 'Start' }).click();
      await atStep(page, 'play');
    }
    report('after 5 games', heaps[0] / 1e6, 'MB');
    report('growth by game 50', 100 * (heaps[1] / heaps[0] - 1), '%', { most: 10 });
  });
}
