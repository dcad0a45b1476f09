import { once } from 'node:events';
import { createServer } from 'node:http';
import { type Browser, test } from '@playwright/test';
import { mostBytes, weigh, weighed } from '../e2e/support/weight.ts';
import { gamesWith, trailIds } from '../src/games/index.ts';
import { mediansInTurns, ONE_BUTTON, report, samples, slowCpu } from './measure.ts';

const VISITS = samples(7);
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 };

/** The milliseconds from asking for a page, with a cold cache, to the paint that shows its primary button. */
async function timeToInput(browser: Browser, url: string): Promise<number> {
  const context = await browser.newContext();
  const page = await context.newPage();
  await page.setExtraHTTPHeaders({ 'Accept-Encoding': 'gzip' });
  const devtools = await context.newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW_NETWORK);
  await slowCpu(page);
  await page.addInitScript(() => {
    globalThis.ready = new Promise((resolve) => {
      new MutationObserver((_, observer) => {
        if (!document.querySelector('.primary')) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      }).observe(document, { childList: true, subtree: true });
    });
  });
  const response = await page.goto(url, { waitUntil: 'commit' });
  if (response?.headers()['content-encoding'] === 'br') throw new Error('The page came as Brotli, not gzip');
  const time = await page.evaluate(() => globalThis.ready);
  await context.close();
  return time;
}

test('the first screen', async ({ browser, baseURL }) => {
  const server = createServer((_, response) => response.setHeader('Content-Type', 'text/html').end(ONE_BUTTON));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  // A set's address goes straight to it, where a trail's own opens the map.
  const routes = [...gamesWith('home'), ...trailIds.map((id) => `${id}?difficulty=easy`)];
  const urls = [`http://localhost:${server.address().port}/`, ...routes.map((route) => `${baseURL}#/${route}`)];
  const [baseline, ...medians] = await mediansInTurns(
    VISITS,
    urls.map((url) => () => timeToInput(browser, url)),
  );
  server.close();
  report('one-button page', baseline, 'ms');
  for (const [index, median] of medians.entries()) {
    const name = `${routes[index].split('?')[0]}, first screen in ${Math.round(median)} ms`;
    report(name, median / baseline, '× the one-button page', { most: 3.3 });
  }
});

test('bytes until playable, in Spanish', async ({ browser }) => {
  for (const [name, start] of Object.entries(weighed)) {
    const page = await browser.newPage({ locale: 'es-ES' });
    const { bytes } = await weigh(page, start);
    await page.close();
    report(name, bytes / 1000, 'KB of gzip', { most: mostBytes / 1000 });
  }
});
