import { gameIds } from '../src/games/index.ts';
import { expect, startGame, test } from './support/arcade.ts';

const BUDGET_BYTES = 100_000;

for (const locale of ['en-US', 'es-ES']) {
  test.describe(locale, () => {
    test.use({ locale });
    for (const game of gameIds) {
      test(`${game} is playable within 100 KB, all from our own host`, async ({ page, baseURL }) => {
        const requests = [];
        page.on('request', (request) => requests.push(request));
        await startGame(page, game);
        await page.evaluate(() => document.fonts.ready);
        const sizes = await Promise.all(requests.map((request) => request.sizes()));
        const bytes = sizes.reduce((sum, size) => sum + size.responseBodySize + size.responseHeadersSize, 0);
        console.log(`  ${game}, ${locale}: ${(bytes / 1000).toFixed(1)} KB in ${requests.length} requests`);
        const urls = requests.map((request) => request.url());
        expect(urls.filter((url) => url.endsWith('.woff2'))).toHaveLength(1);
        expect(urls.filter((url) => !url.startsWith(baseURL) || url.includes('/teacher/'))).toEqual([]);
        expect(bytes).toBeLessThanOrEqual(BUDGET_BYTES);
      });
    }
  });
}
