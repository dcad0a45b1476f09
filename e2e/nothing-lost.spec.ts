import { writeBackup } from '../src/players/backup.ts';
import { atStep, button, expect, saved, startGame, test } from './support/arcade.ts';
import { ana, backupFile, openPlaying, openWith, playedRecord, restore, saveBackup, stored } from './support/saves.ts';

test.use({ reducedMotion: 'reduce' });

/** None of the guesses below is this seed's first secret. */
const runOf = (...guesses) => ({
  ...playedRecord('number-cruncher', {
    options: { difficulty: 'hard' },
    moves: guesses.length,
    choose: () => ({ type: 'guess', value: guesses.shift() }),
  }),
  id: 'run',
});
const wagon = (page, value) => page.locator('main').getByText(String(value), { exact: true }).first();
const notices = (page) => page.locator('.notice');
const storedGuesses = async (page) => (await stored(page)).runs.map(({ run }) => run.moves.map(({ value }) => value));

async function guess(page, value) {
  await page.getByRole('textbox').fill(String(value));
  await page.keyboard.press('Enter');
  await saved(page);
}

test('a game follows a backup and another tab, says why until the next move, and keeps its hint', async ({
  page,
  context,
}) => {
  await openPlaying(page, runOf(417));
  await page.locator('.player-chip').click();
  await restore(page, backupFile(writeBackup({ players: [ana], runs: [runOf(417, 418)] })));
  await expect(page.getByText('Restored 0 players and 1 game.')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(notices(page)).toHaveText([/from the backup/]);
  await expect(wagon(page, 418)).toBeVisible();
  await guess(page, 419);
  await expect(notices(page)).toHaveCount(0);

  const other = await context.newPage();
  await other.goto('./#/number-cruncher');
  await guess(other, 421);
  await expect(notices(page)).toHaveText([/another tab/]);
  await expect(wagon(page, 421)).toBeVisible();
  await other.close();
  await guess(page, 422);
  await expect(notices(page)).toHaveCount(0);
  expect(await storedGuesses(page)).toEqual([[417, 418, 419, 421, 422]]);

  await page.clock.install();
  const before = await page.locator('main').innerText();
  await button(page, /^Hint/).click();
  await expect(page.locator('.quiet-note')).toHaveText('No high score with a hint.');
  await page.clock.fastForward(8000);
  await expect(page.locator('.quiet-note')).toBeEmpty();
  const hinted = await page.locator('main').innerText();
  const told = hinted.split('\n').filter((line) => !before.includes(line));
  expect(told).not.toEqual([]);
  await saved(page);
  await page.reload();
  for (const line of told) await expect(page.locator('main')).toContainText(line);
  await expect(page.locator('.quiet-note')).toBeEmpty();
});

test('no move is lost to full storage, a dead connection, a newer database or a crash', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => (window.askedToPersist = true);
    const { put } = IDBObjectStore.prototype;
    window.full = true;
    IDBObjectStore.prototype.put = function (value) {
      if (window.full) throw new DOMException('Full', 'QuotaExceededError');
      window.connection = this.transaction.db;
      return put.call(this, value);
    };
  });
  await startGame(page, 'number-cruncher', { seed: 'tuesday', difficulty: 'hard' });
  expect(await page.evaluate('window.askedToPersist')).toBe(true);
  await guess(page, 417);
  await expect(notices(page)).toHaveText([/not being saved/]);
  expect(await storedGuesses(page)).toEqual([]);
  await page.evaluate('window.full = false');
  await guess(page, 418);
  await expect(notices(page)).toHaveCount(0);

  await page.evaluate('window.connection.close()');
  await guess(page, 419);
  expect(await storedGuesses(page)).toEqual([[417, 418, 419]]);
  await page.evaluate(() => {
    window.connection.close();
    return new Promise((done) => indexedDB.open('recess-arcade', 9).addEventListener('success', done));
  });
  await guess(page, 421);
  expect(await storedGuesses(page)).toEqual([[417, 418, 419, 421]]);
  await expect(notices(page)).toHaveCount(0);

  await page.getByRole('textbox').fill('422');
  await page.evaluate(() => {
    const create = document.createElementNS.bind(document);
    // The next piece of the game's art fails to draw.
    document.createElementNS = (namespace, ...rest) => {
      if (!namespace.endsWith('svg')) return create(namespace, ...rest);
      delete document.createElementNS;
      throw new Error('A fault made by this test');
    };
  });
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Oops! Something broke.' })).toBeVisible();
  await button(page, 'Go home').click();
  await page.getByRole('link', { name: /Continue/ }).click();
  await expect(wagon(page, 422)).toBeVisible();
});

test('saves that cannot be opened are kept as they are, and with storage blocked play goes on', async ({ page }) => {
  const record = runOf();
  const spoiled = [
    { moves: 'oops' },
    { moves: [{ type: 'guess', value: -1 }] },
    { format: 99, more: true },
    { rules: 99 },
  ].map((fault, index) => ({ ...record, id: `spoiled ${index}`, run: { ...record.run, ...fault } }));
  const players = [ana, { id: 'broken', initials: 7 }];
  await openWith(page, '#/number-cruncher', { players, runs: spoiled });
  await expect(notices(page)).toHaveText([/damaged, or from a newer version/]);
  await button(page, 'Start').click();
  await atStep(page, 'play');
  await saved(page);
  expect(await stored(page)).toEqual({ players, runs: expect.arrayContaining(spoiled) });

  await page.goto('about:blank');
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
    }
  });
  await startGame(page, 'number-cruncher', { seed: 'tuesday', difficulty: 'hard' });
  await guess(page, 417);
  await expect(notices(page)).toHaveText([/not being saved/]);
  await page.getByRole('link', { name: 'Home' }).click();
  await page.getByRole('link', { name: /Continue/ }).click();
  await expect(wagon(page, 417)).toBeVisible();
  await page.locator('.player-chip').click();
  const file = await saveBackup(page);
  expect(JSON.parse(String(file.buffer)).runs).toMatchObject([{ run: { moves: [{ value: 417 }] } }]);
  await restore(page, file);
  await expect(page.getByText('This device’s storage is full or blocked. Nothing has changed.')).toBeVisible();
});
