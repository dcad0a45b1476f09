import { encode } from 'uqr';
import { atStep, expect, expectAccessible, pauseToRead, saved, test } from './support/arcade.ts';
import { openEnding, playedRecord, stored } from './support/saves.ts';

test.use({ reducedMotion: 'reduce' });

const finished = playedRecord('number-cruncher', {
  seed: 'año 5 & más?',
  options: { difficulty: 'medium', levels: 3 },
});

async function openChallenge(page) {
  await openEnding(page, finished);
  await page.getByRole('button', { name: 'Challenge a friend' }).click();
  return page.getByLabel('Link to this game').inputValue();
}

test('the link and its QR code give a friend the same seed and options', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const link = await openChallenge(page);
  await page.keyboard.press('Enter');
  await expect(page.getByText('Copied!')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  const { data } = encode(link, { border: 4, boostEcc: true });
  const drawn = await page
    .getByRole('img', { name: 'QR code of the link' })
    .locator('path')
    .evaluate(
      (path, rows) => rows.map((row, y) => row.map((_, x) => path.isPointInFill({ x: x + 0.5, y: y + 0.5 }))),
      data,
    );
  expect(drawn).toEqual(data);
  await page.setViewportSize({ width: 320, height: 568 });
  await expectAccessible(page);

  await page.goto(link);
  await pauseToRead(page);
  for (const step of ['story', 'initials', 'difficulty'] as const) {
    await atStep(page, step);
    await page.keyboard.press('Enter');
  }
  await atStep(page, 'play');
  await saved(page);
  const started = (await stored(page)).runs.find(({ id }) => id !== finished.id);
  expect(started).toMatchObject({ chosenSeed: true, run: { ...finished.run, moves: [] } });
});

test('the link is copied where there is no clipboard API', async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  const link = await openChallenge(page);
  await page.getByRole('button', { name: 'Copy link' }).click();
  await expect(page.getByText('Copied!')).toBeVisible();
  await page.goto('./#/');
  await page.getByRole('button', { name: /Not you/ }).click();
  await page.getByRole('button', { name: 'New player' }).click();
  await page.getByLabel('Your initials').press('ControlOrMeta+V');
  await expect(page.getByLabel('Your initials')).toHaveValue(link.slice(0, 40));
});
