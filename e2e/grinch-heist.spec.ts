import { WHEEL } from '../src/games/whoville/rules/heist/wheel.ts';
import { createRun } from '../src/index.ts';
import { atStep, expect, expectAccessible, saved, startGame, test } from './support/arcade.ts';
import { ana, openWith, playedRecord } from './support/saves.ts';
import {
  expectToFitEveryScreen,
  heistMove,
  hide,
  house,
  houseWith,
  isOver,
  news,
  playMove,
  playToEnd,
  steal,
} from './support/whoville.ts';

const GAME = 'grinch-heist';
const status = (page) => page.locator('.status');
const heading = (page, name) => page.getByRole('heading', { name, exact: true });

test.use({ reducedMotion: 'reduce' });

test('steals every present, and shows the ending and what it earned', async ({ page }) => {
  await startGame(page, GAME, { seed: 's2', difficulty: 'easy' });
  await expect(news(page)).toContainText('Press a house to pick it.');
  await playToEnd(page);
  await expect(heading(page, 'You stole Christmas!')).toBeVisible();
  await expect(page.locator('.who-tableau .who-thief.who-cheer')).toBeVisible();
  await expectAccessible(page);
  await saved(page);
  await page.goto('./#/progress');
  await expect(page.getByText('Endings you have seen: 1 of 3')).toBeVisible();
  await expectAccessible(page);
});

test('warns of the move that is caught, and shows the capture', async ({ page }) => {
  await startGame(page, GAME, { seed: 's0', difficulty: 'medium' });
  const images = () => page.locator('image').evaluateAll((all) => all.map((image) => image.getAttribute('href')));
  await house(page, 1).waitFor();
  const scenery = await images();
  await steal(page, 'grab', 1);
  await steal(page, 'grab', 3);
  await house(page, 4).click();
  // A flattened picture would blink if it changed, and cannot take a style object.
  expect(await images()).toEqual(scenery);
  expect(scenery.join()).not.toContain('[object');
  await expect(heistMove(page, 'grab')).toContainText('caught!');
  await expect(heistMove(page, 'grab')).toHaveAccessibleName(/You would be caught!/);
  await expectAccessible(page);
  await playMove(page, () => heistMove(page, 'grab').click());
  await expect(heading(page, 'Caught!')).toBeVisible();
  await expect(page.locator('.who-tableau .who-thief.who-startled')).toBeVisible();
  await expectAccessible(page);
});

test('warns of a move that leaves the wheel a chance to catch him', async ({ page }) => {
  await startGame(page, GAME, { seed: '7', difficulty: 'hard' });
  for (const number of [1, 2]) await steal(page, 'grab', number);
  await house(page, 3).click();
  await expect(heistMove(page, 'sneak')).toContainText('Wheel danger!');
  await expect(heistMove(page, 'sneak')).toHaveAccessibleName(/to 9\. Then the wheel catches you 9 times in 20\.$/);
  await expect(heistMove(page, 'hide')).not.toContainText('danger');
  await expectToFitEveryScreen(page);
});

test('hides until dawn, then offers the other role', async ({ page }) => {
  await startGame(page, GAME, { seed: 's0', difficulty: 'easy' });
  await expect(page.getByRole('button', { name: /^(Hide|Block)/ })).toHaveCount(1);
  await playToEnd(page, hide);
  await expect(heading(page, 'Morning came!')).toBeVisible();
  await expect(page.locator('.who-tableau .who-thief.who-sulk')).toBeVisible();
  await page.getByRole('link', { name: 'Guard the street' }).click();
  await atStep(page, 'story');
  await expect(page).toHaveURL(/whoville-guard/);
});

test('each of the ten events has a scene of its own', async ({ page }) => {
  const [pictures, cries] = [new Set(), new Set()];
  // Hiding on these two nights meets all ten.
  for (const seed of ['s431', 's4811']) {
    const night = playedRecord(GAME, { seed, options: { difficulty: 'easy' }, moves: 0 });
    await openWith(page, `#/${GAME}`, { players: [{ ...ana, id: seed }], runs: [{ ...night, player: seed }] });
    for (let turn = 1; turn < 10; turn++) {
      await hide(page);
      await expect(page.locator('.who-visitor svg').first()).toBeVisible();
      const picture = await page.locator('.who-visitor > .who-figure').innerHTML();
      pictures.add(picture.replaceAll(/ (id|clip-path)="[^"]*"/g, ''));
      cries.add(await page.locator('.who-visitor .who-cry').textContent());
    }
  }
  expect([pictures.size, cries.size]).toEqual([10, 10]);
  expect(cries).toContain('Woof!');
});

test('the sky moves toward dawn with each turn, and reddens with suspicion', async ({ page }) => {
  await startGame(page, GAME, { seed: 's0', difficulty: 'medium' });
  const opacity = (layer) => page.locator(layer).evaluate((sky) => Number(getComputedStyle(sky).opacity));
  await expect(page.locator('.who-dawn')).toHaveCSS('opacity', '0');
  await expect(page.locator('.who-alarm')).toHaveCount(0);
  let last = { dawn: 0, alarm: 0 };
  for (const number of [1, 3]) {
    await steal(page, 'grab', number);
    const now = { dawn: await opacity('.who-dawn'), alarm: await opacity('.who-alarm') };
    expect(now.dawn).toBeGreaterThan(last.dawn);
    expect(now.alarm).toBeGreaterThan(last.alarm);
    last = now;
  }
});

test('explains presses that cannot be played, and charges nothing for them', async ({ page }) => {
  await startGame(page, GAME, { seed: 's0', difficulty: 'medium' });
  await heistMove(page, 'sneak').click();
  await expect(news(page)).toContainText('Press a house first.');
  await heistMove(page, 'suit').click();
  await expect(news(page)).toContainText('You do not have a Santa Suit.');
  await expect(status(page)).toContainText('Turn 1 of 10');
  await steal(page, 'sneak', 3);
  await house(page, 3).click();
  await expect(news(page)).toContainText('That house is empty.');
  await heistMove(page, 'hide').dblclick();
  await expect(status(page)).toContainText('Turn 3 of 10');
});

test('keeps the die, the wheel and the words through a reload', async ({ page }) => {
  const run = createRun(GAME, { seed: 's2', options: { difficulty: 'medium' } });
  const { slice, house: lit } = run.play({ type: 'sneak', house: 3 }).events[1];
  await startGame(page, GAME, { seed: 's2', difficulty: 'medium' });
  await steal(page, 'sneak', 3);
  await saved(page);
  await page.reload();
  await expect(news(page)).toContainText('You roll a 3');
  await expect(news(page)).toContainText(`A light turns on in house ${lit}.`);
  await expect(news(page).locator('.who-die')).toBeVisible();
  await expect(house(page, lit)).toContainText('Light +2');
  await expect(page.locator('.who-stolen')).toContainText('Stolen: 1 of 5');
  const degrees = await page.locator('.who-wheel-face').evaluate((face) => Number(/[\d.]+/.exec(face.style.transform)));
  expect((degrees + (slice * 360) / WHEEL.length) % 360).toBe(0);
  await page.getByRole('button', { name: 'Log' }).click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([/^Sneak into house 3: rolled 3, got it/]);
  await expectAccessible(page);
});

test('takes two presents with the Double Sack, and one with the Santa Suit', async ({ page }) => {
  await startGame(page, GAME, { seed: 's19', difficulty: 'medium' });
  await hide(page);
  await house(page, 5).click();
  await heistMove(page, 'sack').click();
  await expect(news(page)).toContainText('Press one house, then another.');
  await house(page, 4).click();
  await expect(heistMove(page, 'sack')).toContainText('+3 makes 3');
  await playMove(page, () => heistMove(page, 'sack').click());
  await expect(page.locator('.who-stolen')).toContainText('the presents from houses 4 and 5');

  await saved(page);
  await page.goto('./#/');
  await page.goto(`./#/${GAME}?seed=s11&difficulty=medium`);
  await page.getByRole('button', { name: 'Start a new game' }).click();
  await page.getByRole('button', { name: 'Start', exact: true }).click();
  await hide(page);
  await steal(page, 'suit', 4);
  await expect(news(page)).toContainText('You stroll out of house 4');
});

test('gives a hint in two steps, counts it once, and lines the move up', async ({ page }) => {
  const { move } = createRun(GAME, { seed: 's0', options: { difficulty: 'hard' } }).play({ type: 'hint' }).events[0];
  await startGame(page, GAME, { seed: 's0', difficulty: 'hard' });
  await page.getByRole('button', { name: 'Hint' }).dblclick({ delay: 60 });
  const tell = page.getByRole('button', { name: 'Tell me' });
  await expect(tell).toBeVisible();
  await expect(news(page)).not.toContainText('Best move');
  await saved(page);
  await page.reload();
  await expect(tell).toBeVisible();
  await expect(news(page)).not.toContainText('Best move');
  await playMove(page, () => tell.click());
  await expect(news(page)).toContainText('about 7 nights in 10');
  await expect(house(page, move.house)).toHaveAttribute('aria-pressed', 'true');
  await expect(heistMove(page, move.type)).toHaveClass(/who-advised/);
  await expect(status(page)).toContainText('Turn 1 of 10');
  await expectAccessible(page);
});

test('counts the wheel, and spins it 1,000 times outside the game', async ({ page }) => {
  await startGame(page, GAME);
  await page.getByRole('button', { name: 'Count the wheel' }).click();
  const column = async (index) => (await page.locator(`tbody td:nth-child(${index})`).allTextContents()).map(Number);
  await page.getByRole('button', { name: 'Spin it 1,000 times' }).click();
  await expect(page.getByRole('dialog')).toContainText('the bars settle');
  const [slices, counts] = [await column(3), await column(4)];
  expect(slices).toEqual([4, 2, 3, 3, 1, 2, 2, 1, 1, 1]);
  expect(counts.reduce((sum, count) => sum + count)).toBe(1000);
  // More than six standard deviations of the commonest event.
  for (const [row, count] of counts.entries()) expect(Math.abs(count - slices[row] * 50)).toBeLessThan(80);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(status(page)).toContainText('Turn 1 of 10');
});

test('is won by accessible names and announcements alone', async ({ page }) => {
  await startGame(page, GAME, { seed: 's5', difficulty: 'easy' });
  const heard = page.getByRole('log');
  for (let turn = 1; !(await isOver(page)); turn++) {
    await expect(heard).toContainText(`Turn ${turn} of 10.`);
    const street = await page.getByRole('group', { name: 'The street' }).ariaSnapshot();
    const noises = [...street.matchAll(/House \d (?:is empty|has a present\. Noise (\d))/g)].map(
      ([, noise]) => noise && Number(noise),
    );
    await page.getByRole('button', { name: `House ${houseWith(Math.min, noises)} ` }).click();
    await playMove(page, () => page.getByRole('button', { name: /^Sneak\. It works 4 times in 6/ }).click());
  }
  await expect(heard).toContainText('You stole Christmas!');
});

test.describe('with motion', () => {
  test.use({ reducedMotion: 'no-preference' });

  test('stages a turn in about two seconds, and a press skips it without playing', async ({ page }) => {
    await page.clock.install();
    await startGame(page, GAME, { seed: 's4', difficulty: 'medium' });
    await page.clock.pauseAt(Date.now() + 600_000);
    const stage = page.locator('.who-play');
    await house(page, 3).click();
    await heistMove(page, 'sneak').click();
    // What a press changed is drawn a frame later.
    await page.clock.runFor(50);
    await expect(page.locator('.who-thief.who-tiptoe')).toBeVisible();
    await expect(house(page, 3)).toHaveAccessibleName(/has a present/);
    await page.clock.runFor(600);
    await expect(house(page, 3).locator('.who-die')).toBeAttached();
    await page.clock.runFor(600);
    await expect(page.locator('.who-wheel.who-spinning')).toBeVisible();
    await expect(news(page)).not.toContainText('barks');
    await page.clock.runFor(1000);
    await expect(stage).not.toHaveAttribute('data-scene');
    await expect(page.locator('.who-dog.who-bark')).toBeVisible();

    await heistMove(page, 'hide').click();
    await page.clock.runFor(50);
    await expect(stage).toHaveAttribute('data-scene');
    await heistMove(page, 'grab').click();
    await page.clock.runFor(50);
    await expect(stage).not.toHaveAttribute('data-scene');
    await expect(status(page)).toContainText('Turn 3 of 10');
  });
});
