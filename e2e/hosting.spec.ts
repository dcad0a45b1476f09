import { gamesWith } from '../src/games/index.ts';
import { atStep, test as base, expect, saved, startGame } from './support/arcade.ts';
import { launchOptions } from './support/browser.ts';
import { makeMove } from './support/games.ts';
import { startHost } from './support/host.ts';
import { stored } from './support/saves.ts';
import { spotRightly } from './support/trail.ts';

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    host.stop();
  },
});

const options = launchOptions();
test.use({
  reducedMotion: 'reduce',
  launchOptions: { ...options, args: [...options.args, '--host-resolver-rules=MAP school.test 127.0.0.1'] },
});

const movesSaved = async (page) => (await stored(page)).runs.map(({ run }) => run.moves.length);
const isNextRelease = (page) =>
  page.evaluate(() => document.querySelector('link[rel=modulepreload]').href.includes('/next/'));
// The worker first fetches every file of the arcade, so only the test's own limit ends this wait.
const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller, undefined, { timeout: 0 });

async function playOneMove(page, game, site) {
  await startGame(page, game, { site, seed: 'tuesday' });
  await makeMove[game](page);
  await saved(page);
}

test('every game plays on plain http://, under a sub-path', async ({ page, host }) => {
  const site = host.url.replace('localhost', 'school.test');
  for (const game of gamesWith('home')) await playOneMove(page, game, site);
  expect(await page.evaluate(() => [isSecureContext, typeof crypto.randomUUID])).toEqual([false, 'undefined']);
  await page.reload();
  await atStep(page, 'play');
  expect(await movesSaved(page)).toEqual(gamesWith('home').map(() => 1));
  expect(host.missed).toEqual([]);
});

test('with no service worker, a run survives the loss of its version’s files', async ({ page, host }) => {
  await playOneMove(page, 'number-cruncher', host.url);
  host.deploy();
  await makeMove['number-cruncher'](page);
  await saved(page);
  expect(await isNextRelease(page)).toBe(false);
  await Promise.all([page.waitForEvent('load'), page.getByRole('link', { name: 'Home' }).click()]);
  await page.getByRole('link', { name: /Continue/ }).click();
  await atStep(page, 'play');
  expect([await isNextRelease(page), await movesSaved(page)]).toEqual([true, [2]]);
});

test('the policy stops a script that is not ours', async ({ context }) => {
  // Not the `page` fixture, which fails on any breach.
  const page = await context.newPage();
  await page.goto('./');
  const breach = await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }));
    return new Promise((resolve) => addEventListener('securitypolicyviolation', (event) => resolve(event.blockedURI)));
  });
  expect([breach, await page.evaluate('window.ran')]).toEqual(['inline', undefined]);
});

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('it can be installed, and after one visit every game and a set play with no network', async ({ page, host }) => {
    await page.goto(host.url);
    await controlled(page);
    const devtools = await page.context().newCDPSession(page);
    const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
    expect(JSON.parse((await devtools.send('Page.getAppManifest')).data).icons).toHaveLength(3);
    expect(host.missed).toEqual([]);

    host.stop();
    await page.goto('about:blank');
    for (const game of gamesWith('home')) await playOneMove(page, game, `${host.url}?from=bookmark`);
    expect(await movesSaved(page)).toEqual(gamesWith('home').map(() => 1));
    expect(await page.evaluate(async () => (await document.fonts.load('1em Fredoka')).length)).toBe(1);

    await page.goto(`${host.url}#/shape-puzzles`);
    await page.locator('.sp-treehouse').waitFor();
    await page.getByRole('link', { name: /^Spot it, Easy/ }).click();
    for (const number of [1, 2]) await spotRightly(page, number);
  });

  test('an update waits for the home page, and leaves another app’s data alone', async ({ page, host }) => {
    const otherApp = new URL('/other/', host.url).href;
    await page.goto(otherApp);
    await page.evaluate(async () => {
      localStorage.player = 'theirs';
      await (await caches.open('other-precache-v2')).put('/other/data', new Response('theirs'));
    });
    await playOneMove(page, 'number-cruncher', host.url);
    await controlled(page);

    host.deploy();
    await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
    await expect.poll(() => page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting)).toBe(true);
    await makeMove['number-cruncher'](page);
    await page.getByRole('button', { name: /Not you/ }).click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.keyboard.press('Escape');
    expect(await isNextRelease(page)).toBe(false);

    await Promise.all([page.waitForEvent('load'), page.getByRole('link', { name: 'Home' }).click()]);
    await page.getByRole('link', { name: /Continue/ }).click();
    await atStep(page, 'play');
    expect([await isNextRelease(page), await movesSaved(page)]).toEqual([true, [2]]);

    await page.goto(otherApp);
    await expect(page).toHaveTitle('Another app');
    const found = await page.evaluate(async () => ({
      theirs: [localStorage.player, await (await caches.match('/other/data')).text()],
      names: [
        ...Object.keys(localStorage),
        ...(await caches.keys()),
        ...(await indexedDB.databases()).map(({ name }) => name),
      ],
    }));
    expect(found.theirs).toEqual(['theirs', 'theirs']);
    expect(found.names.filter((name) => !name.startsWith('recess-arcade'))).toEqual(['player', 'other-precache-v2']);
  });
});
