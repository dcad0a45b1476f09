import { readdirSync, readFileSync, statSync } from 'node:fs';
import { gamesWith } from '../src/games/index.ts';
import { expect, startGame, test } from './support/arcade.ts';

const BUDGET_BYTES = 120_000;
/** The page, then four rounds of the six requests that HTTP/1.1 allows at once. */
const BUDGET_REQUESTS = 25;

const gzipped = (name) =>
  (statSync(`dist/web/${name}.gz`, { throwIfNoEntry: false }) ?? statSync(`dist/web/${name}`)).size;

// Spanish has the longer words.
test.use({ locale: 'es-ES', reducedMotion: 'reduce' });

for (const game of gamesWith('home')) {
  test(`${game} is playable within 120 KB of gzip, all from our own host`, async ({ page, baseURL }) => {
    const urls = [];
    page.on('request', (request) => request.url().startsWith('http') && urls.push(request.url()));
    await startGame(page, game);
    await page.evaluate(() => document.fonts.ready);
    expect(urls.filter((url) => !url.startsWith(baseURL))).toEqual([]);
    const names = urls.map((url) => new URL(url).pathname.slice(1) || 'index.html');
    const bytes = names.reduce((sum, name) => sum + gzipped(name), 0);
    console.log(`  ${game}: ${(bytes / 1000).toFixed(1)} KB in ${names.length} requests`);
    expect(names.filter((name) => name.endsWith('.woff2'))).toHaveLength(1);
    expect(bytes).toBeLessThanOrEqual(BUDGET_BYTES);
    expect(names.length).toBeLessThanOrEqual(BUDGET_REQUESTS);
  });
}

test('the service worker keeps the games, and not the reader of workbooks', () => {
  const worker = readFileSync('dist/web/sw.js', 'utf8');
  const areKept = (text) =>
    readdirSync('dist/web/assets')
      .filter((name) => name.endsWith('.js') && readFileSync(`dist/web/assets/${name}`, 'utf8').includes(text))
      .map((name) => worker.includes(name));
  expect(areKept('Generate forcefield')).toContain(true);
  expect(new Set(areKept('sharedStrings'))).toEqual(new Set([false]));
});
