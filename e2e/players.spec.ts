import { truncateSync, writeFileSync } from 'node:fs';
import { MAX_BACKUP_BYTES, writeBackup } from '../src/players/backup.ts';
import { atStep, button, expect, saved, test } from './support/arcade.ts';
import { ana, backupFile, ben, openWith, playedRecord, restore, saveBackup, stored } from './support/saves.ts';

test.use({ reducedMotion: 'reduce' });

const chip = (page) => page.locator('.player-chip');
const press = (page, name) => button(page.getByRole('dialog').last(), name).click();
const section = (page, name) => page.getByRole('region', { name, exact: true });
const finished = playedRecord('number-cruncher', { options: { levels: 3 }, day: 5 });

test('players are added, renamed, picked and deleted, each with their own games', async ({ page, context }) => {
  const bens = playedRecord('number-cruncher', { player: ben, moves: 1 });
  const anas = ['number-cruncher', 'grinch-heist'].map((game) => playedRecord(game, { moves: 1 }));
  await openWith(page, '#/', { players: [ana, ben], runs: [bens, ...anas] });
  const drafts = [ana, ben].map(({ id }) => `recess-arcade:draft:${id}:geoboard-monkeys`);
  await page.evaluate((keys) => keys.map((key) => localStorage.setItem(key, '[]')), drafts);
  const otherTab = await context.newPage();
  await otherTab.goto('./#/number-cruncher');
  await atStep(otherTab, 'play');
  await page.bringToFront();

  await chip(page).click();
  await press(page, 'Change BK the Frog');
  await page.getByLabel('Your initials').fill('an');
  await page.getByRole('radio', { name: 'Fox' }).check();
  await page.keyboard.press('Enter');
  await expect(page.getByText('AN the Fox is already here. Pick another animal.')).toBeVisible();
  await page.getByRole('radio', { name: 'Koala' }).check();
  await press(page, 'Save');

  await press(page, 'Change AN the Fox');
  await press(page, 'Delete');
  await expect(page.getByRole('dialog', { name: 'Delete AN the Fox?' })).toContainText('Their 2 games');
  await page.keyboard.press('Enter');
  await press(page, 'Change AN the Fox');
  await press(page, 'Delete');
  await press(page, 'Yes, delete');
  await expect(page.getByText('AN the Fox was deleted.')).toBeVisible();
  await atStep(otherTab, 'story');
  await otherTab.close();
  expect(await stored(page)).toMatchObject({
    players: [{ id: ben.id, initials: 'AN', animal: 'koala' }],
    runs: [bens],
  });
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => /ana|ben/.test(key)))).toEqual([
    drafts[1],
  ]);

  await press(page, 'AN the Koala');
  await expect(page.getByRole('link', { name: /^Continue/ })).toHaveAccessibleName('Continue NumberCruncher');
  await chip(page).click();
  await button(page, 'New player').press('Enter');
  await expect(page.getByLabel('Your initials')).toBeFocused();
  await page.keyboard.type('ж.ñ.');
  for (const key of ['Tab', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(chip(page)).toBeFocused();
  await saved(page);
  await page.reload();
  await expect(chip(page)).toHaveAccessibleName('ЖÑ the Panda. Not you?');
});

test('a backup is offered once, and a restore asks about a look-alike and refuses a bad file by name', async ({
  page,
}) => {
  const outcome = page.locator('.backup').getByRole('status');
  await openWith(page, '#/', { players: [ana], runs: [finished] });
  await button(page, 'Back up').click();
  const file = await saveBackup(page);
  expect(file.name).toMatch(/^recess-arcade-\d{4}-\d\d-\d\d\.json$/);
  await expect(outcome).toHaveText(`Saved 1 player and 1 game in ${file.name}.`);

  const here = { players: [{ ...ana, id: 'twin' }], runs: [{ ...finished, id: 'own', player: 'twin' }] };
  for (const [answer, said, players] of [
    ['Yes, one child', 'Restored 0 players and 1 game.', 1],
    ['No, two children', 'Restored 1 player and 1 game. AN the Fox from the backup is now AN the Panda.', 2],
  ]) {
    await openWith(page, '#/', here);
    await button(page, 'Back up').waitFor();
    await page.reload();
    await chip(page).click();
    await restore(page, file);
    await press(page, 'Cancel');
    await expect(outcome).toHaveText('Nothing has changed.');
    await restore(page, file);
    await press(page, answer);
    await expect(outcome).toHaveText(said);
    await restore(page, file);
    await expect(outcome).toHaveText('Everything in that backup is already here.');
    expect((await stored(page)).players).toHaveLength(players);
    await expect(page.locator('.home-offer')).toHaveCount(0);
  }

  const before = await stored(page);
  const huge = test.info().outputPath('huge.json');
  writeFileSync(huge, file.buffer);
  truncateSync(huge, MAX_BACKUP_BYTES + 1);
  // Closing the file picker must leave the dialog open.
  await page.locator('dialog input[type="file"]').dispatchEvent('cancel');
  for (const [bad, reason] of [
    [backupFile('name\nAna', '<b>list.csv'), '<b>list.csv is not a Recess Arcade backup.'],
    [huge, 'huge.json is too big. A backup is 20 MB at most. Nothing has changed.'],
  ]) {
    await restore(page, bad);
    await expect(outcome).toContainText(reason);
  }
  expect(await stored(page)).toEqual(before);
});

test('restored games fill the progress page and the high scores with true figures', async ({ page }) => {
  const countingOn = playedRecord('number-cruncher', {
    options: { difficulty: 'medium' },
    choose: (_, { low }) => ({ type: 'guess', value: low }),
  });
  const runs = [
    { id: 'damaged' },
    { ...finished, levels: 26 },
    countingOn,
    { ...countingOn, id: 'junk', hints: 1, run: { ...countingOn.run, moves: ['junk'] } },
    playedRecord('geoboard-monkeys', { day: -1 }),
    playedRecord('grinch-heist', { moves: 1 }),
  ];
  await page.goto('./#/progress');
  await expect(page.getByRole('heading', { name: 'Your story starts here!' })).toBeVisible();
  await restore(page, backupFile(writeBackup({ players: [ana], runs })));
  await expect(page.getByText('Restored 1 player and 5 games. 1 entry is damaged')).toBeVisible();
  await expect(page.locator('.progress-totals li')).toHaveText(['5 games played', '2 games won']);
  const cruncher = section(page, 'NumberCruncher');
  await expect(cruncher.locator('header')).toContainText('3 levels completed');
  await expect(cruncher.getByRole('row', { name: /^Easy/ }).getByRole('cell')).toHaveText(
    [1, finished.score, finished.score].map(String),
  );
  await expect(cruncher.getByRole('img', { name: /^Skill/ })).toHaveAccessibleName(/latest: \d%,? and 100%\.$/);
  await expect(cruncher).toContainText(
    /Counting on from one end \(7\stimes\).*1 game is damaged.*from 7 and \d+ moves/,
  );
  await expect(cruncher.getByText(/^Mar \d$/)).toHaveText(['Mar 2', 'Mar 7']);
  const heist = page.locator('[aria-labelledby="section-grinch-heist"]');
  await expect(heist.getByRole('cell').nth(1)).toHaveText('None yet');
  await expect(heist.locator('.progress-skill')).toHaveText(/^[^%]*Your chart needs 5 moves[^%]*$/);

  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('button')).toHaveCount(0);
  const lastCard = await heist.boundingBox();
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeGreaterThan(
    lastCard.y + lastCard.height - 1,
  );
  await page.emulateMedia({ media: 'screen' });

  await page.goto('./#/scores');
  await expect(page.getByText('AN the Fox is number 1 in NumberCruncher (Easy, 3 levels)!')).toBeVisible();
  // A set of puzzles is not ranked, and has no table.
  await expect(page.getByRole('region')).toHaveCount(4);
  await expect(page.getByRole('region').first()).toHaveAccessibleName('NumberCruncher');
  await expect(cruncher.locator('.podium:has(li) h3')).toHaveText(['Moderate', 'Easy, 3 levels']);
  await expect(page.locator('li[aria-current]')).toHaveText(`ANNew!${finished.score}`);
  await expect(section(page, 'Geoboard Monkeys').getByRole('img', { name: '33 stars' })).toBeVisible();
  await page.keyboard.press('End');
  await expect(page.getByText('No scores yet.').last()).toBeInViewport();
});
