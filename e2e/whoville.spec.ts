import { createRun } from '../src/index.ts';
import { atStep, expect, pauseToRead, saved, startGame, test } from './support/arcade.ts';
import { openEnding, openPlaying, playedRecord, stored } from './support/saves.ts';
import { card, house, isOver, keepWatch, news, playMove, tabTo } from './support/whoville.ts';

const HEIST = 'grinch-heist';
const WATCH = 'whoville-guard';
const button = (page, name) => page.getByRole('button', { name });
const status = (page) => page.locator('.status');
const dealt = (page) => page.locator('.who-move').evaluateAll((all) => all.map(({ dataset }) => dataset.move));
const fresh = (game, seed, difficulty) => playedRecord(game, { seed, options: { difficulty }, moves: 0 });

test.use({ reducedMotion: 'reduce' });

test('a heist is won by keyboard, names and announcements alone, and its ending is kept', async ({ page }) => {
  await startGame(page, HEIST, { seed: 's7', difficulty: 'easy' });
  const heard = page.getByRole('log');
  for (const number of [1, 2, 3]) {
    await expect(heard).toContainText(`Turn ${number} of 10.`);
    await expect(button(page, `House ${number} has a present. Noise`)).toBeFocused();
    await pauseToRead(page);
    await page.keyboard.press('Space');
    await tabTo(page, button(page, /^Sneak\. It works 4 times in 6/));
    await playMove(page, () => page.keyboard.press('Enter'));
  }
  await expect(heard).toContainText('You stole Christmas!');
  await expect(page.locator('.who-tableau .who-thief.who-cheer')).toBeVisible();
  await saved(page);
  await page.goto('./#/progress');
  await expect(page.getByText('Endings you have seen: 1 of 3')).toBeVisible();
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

  test('a heist deals its cards as they can be used, previews them on the meter, and hints in two steps', async ({
    page,
  }) => {
    const run = createRun(HEIST, { seed: 's19', options: { difficulty: 'medium' } });
    await openPlaying(page, fresh(HEIST, 's19', 'medium'));
    await expect(news(page)).toHaveText('Pick a house.');
    expect(await dealt(page)).toEqual(['hide']);
    await playMove(page, () => button(page, /^Hide/).tap());
    expect(await dealt(page)).toEqual(['hide', 'sack']);

    await house(page, 4).tap();
    await expect(page.locator('.who-meter .who-rising')).toHaveText(['1']);
    await expect(page.locator('.who-pin[data-move="grab"]')).toHaveCSS('--at', '3');
    await card(page, 'sack').tap();
    await expect(news(page)).toHaveText('Pick a second house.');
    await house(page, 5).tap();
    await playMove(page, () => card(page, 'sack').tap());
    await expect(page.locator('.who-dawn')).not.toHaveCSS('opacity', '0');
    await expect(page.locator('.who-alarm')).toBeAttached();
    await expect(page.locator('.who-stolen')).toContainText('the presents from houses 4 and 5');
    await house(page, 4).tap();
    await expect(news(page)).toContainText('That house is empty.');

    for (const move of [{ type: 'hide' }, { type: 'sack', houses: [4, 5] }]) run.play(move);
    const { move } = run.play({ type: 'hint' }).events[0];
    await button(page, 'Hint').tap();
    await saved(page);
    await page.reload();
    await expect(news(page)).not.toContainText('Best move');
    await button(page, 'Tell me').tap();
    await expect(card(page, move.type)).toHaveClass(/who-advised/);
    await expect(house(page, move.house)).toHaveAttribute('aria-pressed', 'true');
    await expect(status(page)).toContainText('Turn 3 of 10');

    await button(page, 'Count the wheel').tap();
    await button(page, 'Spin it 1,000 times').tap();
    await expect(page.getByRole('dialog')).toContainText('the bars settle');
    const counts = await page.locator('.who-tally b').allTextContents();
    expect(counts.reduce((sum, count) => sum + Number(count), 0)).toBe(1000);
  });
});

test('a watch asks for a Double Block’s second house, explains a miss, and builds to its last round', async ({
  page,
}) => {
  await openPlaying(page, fresh(WATCH, 's6', 'medium'));
  const main = page.locator('.who-move.primary');
  await expect(page.locator('.who-prints > svg')).toHaveCount(10);
  await house(page, 2).click();
  await card(page, 'double-block').click();
  await main.click();
  await expect(news(page)).toHaveText('Pick a second house.');
  await house(page, 4).click();
  await expect(main).toHaveAccessibleName('Block houses 2 and 4. This stops him 8 times in 10.');
  await main.dblclick();
  await expect(news(page)).toContainText('Stopped at house 2!');
  await house(page, 1).click();
  await expect(news(page)).toContainText('Take your power-up first.');

  await button(page, /^Take the Clue/).click();
  await house(page, 3).click();
  await card(page, 'clue').click();
  await expect(button(page, /The Clue rules it out/).first()).toBeVisible();
  expect(await dealt(page)).toEqual(['block']);
  await button(page, /The Clue rules it out/)
    .first()
    .click();
  await main.click();
  await button(page, 'Why?').click();
  await expect(news(page)).toContainText(/^You blocked 0 of the \d footprints\./);
  await button(page, 'Log').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([
    /^Block houses 2 and 4: 8 in 10/,
    /He went to/,
  ]);

  await openPlaying(page, playedRecord(WATCH, { seed: 's7', options: { difficulty: 'easy' }, moves: 15 }));
  const countdown = new Set();
  while (!(await isOver(page))) {
    for (const text of await page.locator('.who-countdown').allTextContents()) countdown.add(text);
    await keepWatch(page);
  }
  expect([...countdown].slice(-2)).toEqual(['2 rounds left!', 'Last round!']);
  await expect(page.getByRole('log')).toContainText('Christmas was saved!');
  await saved(page);
  await page.getByRole('link', { name: 'Take the presents' }).click();
  await expect(page).toHaveURL(/grinch-heist/);
  await page.goto('./#/progress');
  await expect(page.getByText(/Most stops in one night: ([5-9]|10) of 10/)).toBeVisible();
});

test('an ending shows two moments and the costliest round, and a second try saves nothing', async ({ page }) => {
  const plan = [[2], [2], [1], [1, 4], [1, 5], [2, 3], [5], 2, [2], [1, 5], [2, 4]];
  const choose = (_, { phase, powerUps }) => {
    if (phase === 'reward')
      return { type: 'take', powerUp: powerUps.includes('double-block') ? 'clue' : 'double-block' };
    const next = plan.shift();
    return Array.isArray(next) ? { type: 'block', houses: next } : { type: 'clue', house: next };
  };
  await openEnding(page, playedRecord(WATCH, { seed: 'c244', options: { difficulty: 'medium' }, choose }));
  await expect(page.locator('.who-moment h4')).toHaveText(['Your best choice', /ucky!$/]);
  const [saves, ending] = [await stored(page), await page.locator('.ending').textContent()];

  await button(page, 'See the chart').click();
  const story = page.locator('.review-story:visible');
  await expect(story).toContainText(/Round 8 cost you the most −27.*You: Use the Clue at house 2 −\d+.*You: .* −\d+/);
  const rows = await page
    .locator('tbody tr')
    .evaluateAll((all) =>
      all.map((row) =>
        [...row.querySelectorAll('td')].map((cell) => Number.parseInt(cell.textContent.replace('−', '-'), 10)),
      ),
    );
  expect(rows.map(([before, choice, luck]) => before + choice + luck)).toEqual(rows.map((row) => row[3]));
  await page.getByRole('radio', { name: 'Round 2' }).click();
  await expect(story).toContainText('Round 2');

  await page.getByRole('dialog').getByRole('button', { name: 'Try it again' }).click();
  await expect(status(page)).toContainText('Round 8 of 10');
  await house(page, 2).click();
  await card(page, 'clue').click();
  await expect(page.locator('.practice-bar')).toContainText('That is what you did before.');
  await button(page, 'Again').click();
  await expect(card(page, 'clue')).toBeVisible();
  while ((await page.locator('.play[inert]').count()) === 0) await keepWatch(page);
  await expect(button(page, 'Back')).toBeFocused();
  await pauseToRead(page);
  await page.keyboard.press('Enter');
  await atStep(page, 'ending');
  await expect(page.locator('.ending')).toHaveText(ending);
  expect(await stored(page)).toEqual(saves);
});

test.describe('with motion', () => {
  test.use({ reducedMotion: 'no-preference' });

  test('a move is acted out before it is told, and a press skips it without playing', async ({ page }) => {
    await page.clock.install();
    await openPlaying(page, fresh(HEIST, 's4', 'medium'));
    await house(page, 3).click();
    await page.clock.pauseAt(Date.now() + 600_000);
    await card(page, 'sneak').click();
    await expect(page.locator('.who-thief.who-tiptoe')).toBeVisible();
    await expect(house(page, 3)).toHaveAccessibleName(/has a present/);
    await page.clock.runFor(600);
    await expect(house(page, 3).locator('.who-die')).toBeAttached();
    await page.clock.runFor(600);
    await expect(page.locator('.who-wheel.who-spinning')).toBeVisible();
    await expect(news(page)).not.toContainText('barks');
    await card(page, 'hide').click();
    await expect(page.locator('.who-play')).not.toHaveAttribute('data-scene');
    await expect(page.locator('.who-dog.who-bark')).toBeVisible();
    await expect(status(page)).toContainText('Turn 2 of 10');

    await page.clock.resume();
    await openPlaying(page, fresh(WATCH, 's0', 'medium'));
    await house(page, 1).waitFor();
    await page.clock.pauseAt(Date.now() + 1_200_000);
    await button(page, /^Block/).click();
    await expect(page.locator('#who-path-4 .who-followed')).toBeVisible();
    await page.clock.runFor(1200);
    await expect(page.locator('.who-thief.who-carry')).toBeVisible();
    await expect(status(page)).toContainText('Round 1 of 10');
    await page.keyboard.press('Enter');
    await expect(status(page)).toContainText('Round 2 of 10');
  });
});
