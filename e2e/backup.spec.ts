import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { MAX_BACKUP_BYTES, writeBackup } from '../src/players/backup.ts';
import { expect, expectAccessible, test } from './support/arcade.ts';
import { ana, ben, openWith, playedRecord, stored } from './support/saves.ts';

test.use({ reducedMotion: 'reduce' });

const outcome = (page) => page.locator('.backup').getByRole('status');
const fileOf = (name, text) => ({ name, mimeType: 'application/json', buffer: Buffer.from(text) });
const finished = { ...playedRecord('number-cruncher', { options: { levels: 3 } }), id: 'a' };

async function restore(page, file) {
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Restore a backup' }).click();
  await (await choosing).setFiles(file);
}

async function save(page) {
  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save a backup' }).click();
  const download = await downloading;
  return fileOf(download.suggestedFilename(), readFileSync(await download.path()));
}

test('a backup from one device merges into another, and a second time changes nothing', async ({
  page,
  browser,
  baseURL,
}) => {
  const running = { ...playedRecord('grinch-heist', { moves: 2 }), id: 'b' };
  await openWith(page, '#/', { players: [ana], runs: [finished, running] });
  await page.getByRole('button', { name: /Not you/ }).click();
  const file = await save(page);
  expect(file.name).toMatch(/^recess-arcade-\d{4}-\d\d-\d\d\.json$/);
  await expect(outcome(page)).toHaveText(`Saved 1 player and 2 games in ${file.name}.`);

  const other = await browser.newPage({ baseURL, reducedMotion: 'reduce' });
  const bens = { ...finished, id: 'c', player: ben.id };
  await openWith(other, '#/progress', { players: [ben], runs: [bens] });
  await restore(other, file);
  await expect(outcome(other)).toHaveText('Restored 1 player and 2 games.');
  await restore(other, file);
  await expect(outcome(other)).toHaveText('Everything in that backup is already here.');
  expect(await stored(other)).toEqual({ players: [ana, ben], runs: [finished, running, bens] });
  await other.close();
});

test('after storage was cleared, a restore fills the page at once, around a damaged entry', async ({ page }) => {
  await page.goto('./#/progress');
  await restore(page, fileOf('old.json', writeBackup({ players: [ana], runs: [{ id: 'x' }, finished] })));
  await expect(outcome(page)).toContainText('Restored 1 player and 1 game. 1 entry is damaged');
  await expect(page.getByText('1 game played')).toBeVisible();
});

test('closing the file picker leaves the dialog open', async ({ page }) => {
  await openWith(page, '#/', { players: [ben], runs: [] });
  await page.getByRole('button', { name: /Not you\?/ }).click();
  await page.locator('dialog input[type="file"]').dispatchEvent('cancel');
  await restore(page, fileOf('old.json', writeBackup({ players: [ana], runs: [] })));
  await expect(outcome(page)).toContainText('Restored 1 player');
});

test('a wrong, cut-off, newer or oversized file is refused by name', async ({ page }) => {
  await openWith(page, '#/', { players: [ben], runs: [] });
  await page.getByRole('button', { name: /Not you/ }).click();
  const text = writeBackup({ players: [ana], runs: [finished] });
  const huge = test.info().outputPath('huge.json');
  writeFileSync(huge, text);
  truncateSync(huge, MAX_BACKUP_BYTES + 1);
  for (const [file, reason] of [
    [fileOf('<b>list.csv', 'name\nAna'), '<b>list.csv is not a Recess Arcade backup.'],
    [fileOf('half.json', text.slice(0, 300)), 'half.json is cut off'],
    [fileOf('next.json', text.replace('"format":1', '"format":2')), 'next.json is from a newer version'],
    [huge, 'huge.json is too big. A backup is 20 MB at most. Nothing has changed.'],
  ]) {
    await restore(page, file);
    await expect(outcome(page)).toContainText(reason);
  }
  await expectAccessible(page);
  expect(await stored(page)).toEqual({ players: [ben], runs: [] });
});

test('where storage is blocked, a backup holds what is in memory, and a restore says that it failed', async ({
  page,
}) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
  });
  await page.goto('./');
  await page.getByRole('button', { name: 'Players' }).click();
  await page.getByRole('button', { name: 'New player' }).click();
  await page.getByLabel('Your initials').fill('jo');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: /Not you/ }).click();
  const file = await save(page);
  expect(JSON.parse(String(file.buffer)).players).toMatchObject([{ initials: 'JO' }]);
  await restore(page, file);
  await expect(outcome(page)).toHaveText('This device’s storage is full or blocked. Nothing has changed.');
});
