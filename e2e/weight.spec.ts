import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from './support/arcade.ts';
import { mostBytes, weigh, weighed } from './support/weight.ts';

/** The page, then four rounds of the six requests that HTTP/1.1 allows at once. */
const BUDGET_REQUESTS = 25;

// Spanish has the longer words.
test.use({ locale: 'es-ES', reducedMotion: 'reduce' });

for (const [name, start] of Object.entries(weighed)) {
  test(`${name} is playable within 120 KB of gzip, all from our own host`, async ({ page, baseURL }) => {
    const { urls, bytes } = await weigh(page, start);
    console.log(`  ${name}: ${(bytes / 1000).toFixed(1)} KB in ${urls.length} requests`);
    expect(urls.filter((url) => !url.startsWith(baseURL))).toEqual([]);
    expect(urls.filter((url) => url.endsWith('.woff2'))).toHaveLength(1);
    expect(bytes).toBeLessThanOrEqual(mostBytes);
    expect(urls.length).toBeLessThanOrEqual(BUDGET_REQUESTS);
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
