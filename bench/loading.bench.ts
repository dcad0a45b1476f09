import { once } from 'node:events';
import { createServer } from 'node:http';
import { type Browser, test } from '@playwright/test';
import { gameIds } from '../src/games/index.ts';
import { percentile, report, slowCpu } from './measure.ts';

const VISITS = 15;
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 };
const ONE_BUTTON = '<!doctype html><title>One button</title><button class="primary">Play</button>';

/** The milliseconds from asking for a page, with a cold cache, to the paint that shows its primary button. */
async function timeToInput(browser: Browser, url: string): Promise<number> {
  const context = await browser.newContext();
  const page = await context.newPage();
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
  await page.goto(url, { waitUntil: 'commit' });
  const time = await page.evaluate(() => globalThis.ready);
  await context.close();
  return time;
}

test('time until a game’s first screen takes input', async ({ browser, baseURL }) => {
  const server = createServer((_, response) => response.setHeader('Content-Type', 'text/html').end(ONE_BUTTON));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const urls = [`http://localhost:${server.address().port}/`, ...gameIds.map((id) => `${baseURL}#/${id}`)];
  const times = urls.map((): number[] => []);
  // In turns, so that a slow spell of the machine falls on every page alike.
  for (let visit = 0; visit < VISITS; visit++) {
    for (const [index, url] of urls.entries()) times[index].push(await timeToInput(browser, url));
  }
  server.close();
  const [baseline, ...medians] = times.map((each) => percentile(each, 50));
  report('one-button page', baseline, 'ms');
  for (const [index, median] of medians.entries()) {
    report(`${gameIds[index]}, ${Math.round(median)} ms`, median / baseline, '× the one-button page', { most: 3 });
  }
});
