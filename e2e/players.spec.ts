import { atStep, expect, expectAccessible, pauseToRead, saved, test } from './support/arcade.ts';
import { makeMove } from './support/games.ts';
import { ana, ben, openWith, playedRecord, stored } from './support/saves.ts';

test.use({ reducedMotion: 'reduce' });

const chip = (page) => page.getByRole('button', { name: /Not you\?|^Players$/ });
const press = (page, name) => page.getByRole('dialog').getByRole('button', { name, exact: true }).click();

test('a first player is added by keyboard alone, once their initials are good', async ({ page }) => {
  await page.goto('./');
  await chip(page).press('Enter');
  await expect(page.getByRole('button', { name: 'New player' })).toBeFocused();
  await expectAccessible(page);
  await pauseToRead(page);
  await page.keyboard.press('Enter');
  const field = page.getByLabel('Your initials');
  await expect(field).toBeFocused();
  for (const [typed, advice] of [
    ['', /Type a letter first/],
    ['a1', /letters only/],
    ['wtf', /pick other letters/],
  ]) {
    await field.fill(typed);
    await page.keyboard.press('Enter');
    await expect(field).toHaveAccessibleDescription(advice);
  }
  await expectAccessible(page);
  await field.fill('ж.ñ.');
  await page.keyboard.press('Tab');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await expect(chip(page)).toBeFocused();
  await saved(page);
  await page.reload();
  await expect(chip(page)).toHaveAccessibleName('ЖÑ the Panda. Not you?');
});

test('picking a player shows their games, and a renamed player keeps theirs', async ({ page }) => {
  const run = playedRecord('number-cruncher', { player: ben, moves: 1 });
  await openWith(page, '#/', { players: [ana, ben], runs: [run] });
  await chip(page).click();
  await press(page, 'Change BK the Frog');
  await page.getByLabel('Your initials').fill('an');
  await page.getByRole('radio', { name: 'Fox' }).check();
  await page.keyboard.press('Enter');
  await expect(page.getByText('AN the Fox is already here. Pick another animal.')).toBeVisible();
  await page.getByRole('radio', { name: 'Koala' }).check();
  await press(page, 'Save');
  await press(page, 'AN the Koala');
  await expect(page.getByRole('link', { name: 'Continue NumberCruncher' })).toBeVisible();
  await saved(page);
  expect(await stored(page)).toMatchObject({
    players: [ana, { id: ben.id, initials: 'AN', animal: 'koala' }],
    runs: [run],
  });
});

test('deleting asks first, then removes that player’s runs and drafts for good, and nobody else’s', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const bens = playedRecord('number-cruncher', { player: ben, moves: 1 });
  const anas = ['number-cruncher', 'grinch-heist'].map((game) => playedRecord(game, { moves: 1 }));
  await openWith(page, '#/', { players: [ana, ben], runs: [bens, ...anas] });
  const drafts = [ana, ben].map(({ id }) => `recess-arcade:draft:${id}:number-cruncher`);
  await page.evaluate((keys) => keys.map((key) => localStorage.setItem(key, '[]')), drafts);
  const otherTab = await page.context().newPage();
  await otherTab.goto('./#/number-cruncher');
  await atStep(otherTab, 'play');
  await page.bringToFront();
  await chip(page).click();
  await press(page, 'Change AN the Fox');
  await press(page, 'Delete');
  await expect(page.getByRole('dialog', { name: 'Delete AN the Fox?' })).toContainText('Their 2 games');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await press(page, 'Change AN the Fox');
  await press(page, 'Delete');
  await press(page, 'Yes, delete');
  await expect(page.getByText('AN the Fox was deleted.')).toBeVisible();
  await expectAccessible(page);

  await makeMove['number-cruncher'](otherTab);
  await atStep(otherTab, 'story');
  await expect(chip(otherTab)).toHaveAccessibleName('Players');
  expect(await stored(page)).toEqual({ players: [ben], runs: [bens] });
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([drafts[1]]);
});
