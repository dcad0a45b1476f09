import { copyFileSync, mkdirSync, readFileSync } from 'node:fs';
import { build } from 'vite';
import { envFor, spawnClassroom } from '../src/server/classroom/testing/command.ts';
import { atStep, test as base, expect } from './support/arcade.ts';
import { expectPlaced } from './support/geoboard-monkeys.ts';
import { stored } from './support/saves.ts';

// A browser's whole storage as format 1 left it: the database with its indexes, the settings and a draft. It also
// holds a pupil's card, her receipts and her teacher's keys, for the class in the server's own fixture.
const store = JSON.parse(readFileSync('e2e/fixtures/browser-store-1.json', 'utf8'));

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  baseURL: async ({}, use, { outputDir }) => {
    mkdirSync(outputDir, { recursive: true });
    copyFileSync('src/server/classroom/fixtures/format-1.sqlite', `${outputDir}/classroom.sqlite`);
    const settings = { RECESS_STAFF_KEY: 'the-staff-key-of-format-1' };
    const server = await spawnClassroom({ ...envFor(outputDir), ...settings });
    await use(server.client.url);
    await server.stop();
  },
  storageState: ({ baseURL }, use) => use({ cookies: [], origins: [{ ...store, origin: new URL(baseURL).origin }] }),
  reducedMotion: 'reduce',
});

/** Takes the database through one more upgrade, as a later release would, with the arcade's own code. */
async function upgrade(page) {
  const lib = { entry: 'src/web/platform/storage/database.ts', name: 'storage', formats: ['iife'] };
  const [{ output }] = await build({ configFile: false, logLevel: 'silent', build: { lib, write: false } });
  await page.evaluate(`${output[0].code}; window.storage = storage; 0`);
  return page.evaluate(() => {
    window.storage.upgrades.push((_, transaction) =>
      transaction.objectStore('runs').createIndex('by-time', 'startedAt'),
    );
    return window.storage.read((database) => database.countFromIndex('runs', 'by-time'));
  });
}

test('a browser store of format 1 opens whole, also after an upgrade', async ({ page }) => {
  await page.goto('./font-license.txt');
  const before = await stored(page);
  expect(await upgrade(page)).toBe(before.runs.length);
  expect(await stored(page)).toEqual(before);

  const unsent = page.waitForRequest((request) => request.method() === 'PUT');
  await page.goto('./#/number-cruncher');
  await expect(page.locator('main').getByText('417', { exact: true }).first()).toBeVisible();
  await expect(page.getByRole('button', { name: 'Sonido' })).toHaveAttribute('aria-pressed', 'false');
  await page.getByRole('button', { name: 'Ayuda' }).click();
  await page.getByRole('radio', { name: 'English' }).check();
  await page.getByRole('button', { name: 'Got it' }).click();
  await expect(page.getByRole('button', { name: /AB the Fox/ })).toBeVisible();

  await page.goto('./#/geoboard-monkeys');
  await expect(() => expectPlaced(page, '2,2 5,2 5,5')).toPass({ timeout: 20_000 });
  await page.goto('./#/whoville-guard');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Watch');
  await atStep(page, 'play');
  await page.goto('./#/scores');
  await expect(page.locator('.high-scores li')).toHaveText([/AB.*0/]);
  await expect(page.locator('.notice')).toHaveCount(0);

  expect((await unsent).postDataJSON()).toMatchObject({ from: 4, run: { moves: [{ type: 'generate' }] } });
  await page.goto('./#/teach');
  await expect(page.getByRole('heading', { name: 'New class' })).toBeVisible();
  await page.getByRole('link', { name: 'Year 4' }).click();
  await expect(page.locator('.teach-tile')).toHaveText([/^Pupil 1 /]);
  await page.getByRole('button', { name: /Not you/ }).click();
  await page.getByRole('button', { name: 'ZO the Fox', exact: true }).click();
  await page.route('**/api/**', (route) => route.abort());
  await page.goto('./#/join');
  await expect(page.locator('.pupil-welcome')).toContainText(/Hi, Zoë O\.!.*Year 4.*Geoboard Monkeys/);
});
