import { gameIds } from '../src/games/index.ts';
import { expect, expectAccessible, test } from './support/arcade.ts';
import { ana, ben, openWith, playedRecord } from './support/saves.ts';

test.use({ reducedMotion: 'reduce' });

const section = (page, name) => page.getByRole('region', { name, exact: true });
const halving = playedRecord('number-cruncher', { options: { levels: 3 }, day: 5 });
const countingOn = playedRecord('number-cruncher', {
  options: { difficulty: 'medium' },
  choose: (_, { low }) => ({ type: 'guess', value: low }),
});

test('with nothing played, it says what will come and leads to the games', async ({ page }) => {
  await page.goto('./#/progress');
  await expect(page.getByRole('heading', { name: 'Your story starts here!' })).toBeVisible();
  await expect(page.getByRole('link', { name: /^Play/ })).toHaveCount(gameIds.length);
  await expectAccessible(page);
});

test('it shows a player’s own profile, skill and commonest mistake, from their runs', async ({ page }) => {
  const bens = { ...halving, id: 'bens', player: ben.id, score: 9999 };
  await openWith(page, '#/progress', { players: [ana, ben], runs: [halving, countingOn, bens] });
  const cruncher = section(page, 'NumberCruncher');
  await expect(cruncher.getByRole('row', { name: /^Easy/ }).getByRole('cell')).toHaveText(
    [1, halving.score, halving.score, 3].map(String),
  );
  await expect(cruncher.getByRole('img', { name: /^Skill/ })).toHaveAccessibleName(/latest: \d%,? and 100%\.$/);
  await expect(cruncher).toContainText('Counting on from one end (7 times)');
  await expect(cruncher.getByText(/^Mar \d$/)).toHaveText(['Mar 2', 'Mar 7']);
  await expect(cruncher.getByRole('heading', { name: 'Medals' })).toBeVisible();
  await expect(section(page, 'Geoboard Monkeys')).toContainText('Not played yet');
  const sheetsOfPaper = String(await page.pdf()).match(/\/Type \/Page\b/g);
  expect(sheetsOfPaper).toHaveLength(1);

  await page.getByRole('button', { name: /Not you/ }).click();
  await page.getByRole('button', { name: 'BK the Frog', exact: true }).click();
  await expect(cruncher).toContainText('9,999');
  await expect(cruncher).toContainText('None so far!');
});

test('a run that does not replay is skipped, and the page says so', async ({ page }) => {
  const damaged = { ...countingOn, run: { ...countingOn.run, moves: [...countingOn.run.moves, 'junk'] } };
  await openWith(page, '#/progress', { players: [ana], runs: [halving, damaged] });
  await expect(section(page, 'NumberCruncher')).toContainText('1 game is damaged');
  await expect(section(page, 'NumberCruncher')).toContainText('You are at 100%.');
});

test('with every game played, it is accessible at 320 px and prints whole', async ({ page }) => {
  const runs = [countingOn, ...gameIds.map((game) => playedRecord(game, { moves: 12, day: 1 }))];
  await openWith(page, '#/progress', { players: [ana], runs });
  await expect(page.getByRole('heading', { name: 'Most common mistake' })).toHaveCount(gameIds.length);
  await page.setViewportSize({ width: 320, height: 568 });
  await expectAccessible(page);
  expect(await page.locator('.sheet').evaluate((sheet) => sheet.scrollWidth - sheet.clientWidth)).toBe(0);

  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('button')).toHaveCount(0);
  const lastCard = await page.locator('.game-section').last().boundingBox();
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeGreaterThan(
    lastCard.y + lastCard.height - 1,
  );
});
