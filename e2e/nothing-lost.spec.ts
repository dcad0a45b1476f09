import { atStep, expect, expectAccessible, saved, startGame, test } from './support/arcade.ts';
import { openWith, stored } from './support/saves.ts';

test.use({ reducedMotion: 'reduce' });

// None of the guesses below is this seed's first secret.
const start = (page) => startGame(page, 'number-cruncher', { seed: 'tuesday', difficulty: 'hard' });
const wagon = (page, value) => page.locator('main').getByText(String(value), { exact: true }).first();
const notice = (page, text) => page.getByRole('alert').getByText(text);

async function guess(page, value) {
  await page.getByRole('textbox').fill(String(value));
  await page.keyboard.press('Enter');
  await saved(page);
}

const storedGuesses = async (page) => (await stored(page)).runs.map(({ run }) => run.moves.map(({ value }) => value));

test('with storage blocked, play goes on and says that it is not saved', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
    }
  });
  await start(page);
  await guess(page, 417);
  await expect(notice(page, 'not being saved')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Home' }).click();
  await page.getByRole('link', { name: /Continue/ }).click();
  await expect(wagon(page, 417)).toBeVisible();
});

test('with storage full, play goes on, and catches up when there is room', async ({ page }) => {
  await page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    window.full = true;
    IDBObjectStore.prototype.put = function (value) {
      if (window.full) throw new DOMException('Full', 'QuotaExceededError');
      return put.call(this, value);
    };
  });
  await start(page);
  await guess(page, 417);
  await expect(notice(page, 'not being saved')).toBeVisible();
  expect(await storedGuesses(page)).toEqual([]);
  await page.evaluate('window.full = false');
  await guess(page, 418);
  await expect(notice(page, 'not being saved')).toBeHidden();
  await page.reload();
  await expect(wagon(page, 417)).toBeVisible();
  expect(await storedGuesses(page)).toEqual([[417, 418]]);
});

for (const [fault, spoil] of Object.entries({
  'is damaged': (run) => ({ ...run, moves: 'oops' }),
  'holds an illegal move': (run) => ({ ...run, moves: [{ type: 'guess', value: -1 }] }),
  'has a newer format': (run) => ({ ...run, format: 99, more: true }),
  'has newer rules': (run) => ({ ...run, rules: 99 }),
})) {
  test(`a save that ${fault} is kept as it is, and the rest loads`, async ({ page }) => {
    await start(page);
    await saved(page);
    const {
      players,
      runs: [record],
    } = await stored(page);
    const spoiled = { ...record, run: spoil(record.run) };
    await openWith(page, '#/number-cruncher', {
      players: [...players, { id: 'broken', initials: 7 }],
      runs: [spoiled],
    });
    await atStep(page, 'story');
    await expect(notice(page, 'damaged, or from a newer version')).toBeVisible();
    await expect(page.getByRole('button', { name: /AB the Fox/ })).toBeVisible();

    await page.goto('about:blank');
    await start(page);
    await guess(page, 417);
    await page.reload();
    await expect(wagon(page, 417)).toBeVisible();
    expect((await stored(page)).runs).toContainEqual(spoiled);
    expect((await stored(page)).players).toContainEqual({ id: 'broken', initials: 7 });
  });
}

test('a database that a newer version has upgraded still opens', async ({ page }) => {
  await start(page);
  await guess(page, 417);
  await page.evaluate(
    () => new Promise((done) => indexedDB.open('recess-arcade', 9).addEventListener('success', done)),
  );
  await guess(page, 418);
  await page.reload();
  await expect(wagon(page, 418)).toBeVisible();
});

test('a stale tab catches up, and never overwrites the other', async ({ page, context }) => {
  await start(page);
  await guess(page, 417);
  const other = await context.newPage();
  await other.goto('./#/number-cruncher');
  await guess(other, 418);
  await guess(other, 419);

  await guess(page, 333);
  await expect(notice(page, 'another tab')).toBeVisible();
  await expect(wagon(page, 419)).toBeVisible();
  await guess(page, 421);
  expect(await storedGuesses(page)).toEqual([[417, 418, 419, 421]]);
});

test('a stale tab cannot revive a run that the other has ended', async ({ page, context }) => {
  await start(page);
  await guess(page, 417);
  const other = await context.newPage();
  await other.goto('./#/number-cruncher?seed=wednesday&difficulty=hard');
  await other.getByRole('button', { name: 'Start a new game' }).click();
  await other.getByRole('button', { name: 'Start' }).click();
  await guess(other, 555);

  await guess(page, 418);
  await expect(wagon(page, 555)).toBeVisible();
  const runs = (await stored(page)).runs.map(({ status, run }) => `${status} ${run.seed} ${run.moves.length}`);
  expect(runs.sort()).toEqual(['playing wednesday 1', 'stopped tuesday 1']);
});

test('a screen that crashes offers a way home, with the save intact', async ({ page }) => {
  await start(page);
  await guess(page, 417);
  await page.getByRole('textbox').fill('418');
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
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Go home' }).click();
  await page.getByRole('link', { name: /Continue/ }).click();
  await expect(wagon(page, 417)).toBeVisible();
});

test('the browser is asked to keep the saves', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => (window.askedToPersist = true);
  });
  await start(page);
  expect(await page.evaluate('window.askedToPersist')).toBe(true);
});
