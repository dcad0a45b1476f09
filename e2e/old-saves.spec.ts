import { readFileSync } from 'node:fs';
import { atStep, expect, test } from './support/arcade.ts';
import { expectPlaced } from './support/geoboard-monkeys.ts';

// A browser's whole storage as format 1 left it: the database with its indexes, the settings and a draft.
const store = JSON.parse(readFileSync('e2e/fixtures/browser-store-1.json', 'utf8'));

test.use({
  storageState: ({ baseURL }, use) => use({ cookies: [], origins: [{ ...store, origin: new URL(baseURL).origin }] }),
});

test('a browser store of format 1 opens whole', async ({ page }) => {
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
});
