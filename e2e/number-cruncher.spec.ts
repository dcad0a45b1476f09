import { miss, solveIn, start } from '../src/games/number-cruncher/rules/testing/bots.ts';
import { atStep, expect, expectAccessible, pauseToRead, saved, test } from './support/arcade.ts';
import { goOn, halve, openSession, playToEnd, startCrunching, typeGuess } from './support/number-cruncher.ts';

// With the seed "a" on Easy, the first level's secrets are 10, 1 and 7.
const easy = (page) => startCrunching(page, { seed: 'a' });
const field = (page) => page.getByRole('textbox', { name: 'Your guess' });
const speech = (page) => page.locator('#nc-speech');
const turn = (page) => page.locator('#nc-turn');
const press = (page, name) => page.getByRole('button', { name, exact: true });

test.use({ reducedMotion: 'reduce' });

test('three levels are won by keyboard alone, and kept on the progress page', async ({ page }) => {
  async function choose() {
    await page.keyboard.press('Tab');
    await page.keyboard.press('ArrowRight');
    await expect(page.getByRole('radio', { name: 'Three levels' })).toBeChecked();
  }
  await startCrunching(page, { choose });
  await playToEnd(page, halve);
  await expect(page.getByRole('heading', { name: 'You win!' })).toBeVisible();
  await expect(page.getByRole('img', { name: 'You won a medal: First level!' })).toBeVisible();
  await expectAccessible(page);
  await saved(page);
  await page.goto('./#/progress');
  await expect(page.locator('.nc-levels li')).toHaveText(['1–10', '1–20', '1–30']);
  await expect(page.locator('.nc-medals small')).toHaveText(['Won', 'Not yet', 'Not yet', 'Not yet']);
});

test('going out shows the secret, after a kind word for each mistake', async ({ page }) => {
  await easy(page);
  await expectAccessible(page);
  await typeGuess(page, 5);
  await expect(page.getByRole('list', { name: 'Track 1' }).getByRole('listitem')).toHaveText(['5 Too low. Go higher.']);
  await expect(page.locator('.nc-tiles b')).toHaveText(['6', '7', '8', '9', '10']);
  await typeGuess(page, 2);
  await expect(speech(page)).toContainText('That guess went against the last arrow');
  await typeGuess(page, 3);
  await expect(speech(page)).toContainText('An older guess ruled that one out');
  await page.keyboard.type('6\n7\n');
  await expect(speech(page)).toContainText('No tries left. My secret was 10.');
  await expectAccessible(page);
  await goOn(page);
  await atStep(page, 'ending');
  await expect(page.getByText('My secret was 10.', { exact: true })).toBeVisible();
  await expectAccessible(page);
});

test('bad input stays explained and costs nothing', async ({ page }) => {
  await easy(page);
  await typeGuess(page, ' 05 ');
  for (const [typed, reason] of [
    ['abc', 'Use only digits'],
    ['4,5', 'Use a whole number'],
    ['-3', 'never less than 1'],
    ['0', 'from 1 to 10'],
    ['1,000', 'from 1 to 10'],
    [' ', 'Type a number first'],
    ['５', 'You tried that one'],
  ]) {
    // What was refused is selected, so the next thing typed replaces it.
    await typeGuess(page, typed);
    await expect(speech(page)).toContainText(reason);
  }
  await expectAccessible(page);
  await page.keyboard.type('8');
  await expect(speech(page)).toContainText('You tried that one');
  await expect(turn(page)).toHaveText('Track 1 · try 2 of 5');
  await page.keyboard.press('Enter');
  await expect(speech(page)).toContainText('8 is too low');
});

test.describe('in motion', () => {
  test.use({ reducedMotion: 'no-preference' });

  test('a quick player loses no key, and a double Enter costs and skips nothing', async ({ page }) => {
    await page.clock.install();
    await easy(page);
    // With time stopped, every press is as quick as can be.
    await page.clock.pauseAt(Date.now() + 3_600_000);
    await page.keyboard.type('5\n\n');
    await expect(speech(page)).toContainText('5 is too low');
    await page.keyboard.type('10\n\n');
    await page.clock.runFor(500);
    await expect(speech(page)).toContainText('My secret is 10!');
    // Next, twice.
    await page.keyboard.type('\n\n');
    await page.clock.runFor(50);
    await expect(speech(page)).toContainText('Track 2: my secret');
    await page.keyboard.type('5\n2\n1\n5\n8\n6\n7\n\n');
    await expect(page.getByRole('heading', { name: 'Level 1 complete!' })).toBeVisible();
    // The sum is drawn a frame later.
    await page.clock.runFor(50);
    await expect(page.locator('.nc-points p')).toHaveText([
      '6 spares in the jar × 10 60',
      '2 bonuses × 50 100',
      'Total 160',
    ]);
    await page.keyboard.type('12');
    await expect(field(page)).toHaveValue('12');
    await expect(field(page)).toBeFocused();
  });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test('the keypad plays, and the focus stays in a field that opens no keyboard', async ({ page }) => {
    await easy(page);
    await expect(field(page)).toHaveAttribute('inputmode', 'none');
    await press(page, '1').dblclick();
    await expect(field(page)).toHaveValue('1');
    for (const name of ['2', 'Erase', '0']) await press(page, name).tap();
    await expect(field(page)).toBeFocused();
    await press(page, 'Guess').dblclick();
    await expect(turn(page)).toHaveText('Track 2 · try 1 of 5');
    await expect(field(page)).toBeFocused();
    await expect(page.locator('.nc-wagon.correct')).toBeVisible();
    await expect(speech(page)).toContainText('You earn 4 spares for the next level.');
    await expect(page.locator('.nc-earned')).toHaveText('+4');
    await expect(async () => {
      await press(page, 'Next').tap();
      await expect(speech(page)).toContainText('Track 2: my secret is from 1 to 10.', { timeout: 200 });
    }).toPass();
    await expect(page.locator('.nc-tiles b')).toHaveCount(10);
    await press(page, '4').tap();
    await page.locator('.nc-tiles b', { hasText: '6' }).tap();
    await expect(field(page)).toHaveValue('6');
  });

  test('a quickly repeated digit counts while the number stays in range', async ({ page }) => {
    await startCrunching(page, { seed: 'a', difficulty: 'medium' });
    await press(page, '5').dblclick();
    await expect(field(page)).toHaveValue('55');
  });
});

test('a hint counts what is left, then names the middle', async ({ page }) => {
  await startCrunching(page, { seed: 'a', difficulty: 'medium' });
  await typeGuess(page, 2);
  await expect(speech(page)).toContainText('Small steps take many tries');
  await press(page, 'Hint').click();
  await expect(speech(page)).toContainText('98 numbers are left.');
  await expect(speech(page)).not.toContainText('51');
  await saved(page);
  await page.reload();
  await press(page, 'Hint').click();
  await expect(speech(page)).toContainText('Try 51.');
  await expect(page.locator('.nc-split i')).toHaveText(['48', '49']);
  await expect(field(page)).toBeFocused();
  await expectAccessible(page);
});

test('a solved track shows its real draw', async ({ page }) => {
  const session = start('a');
  const { numbers, count, secret } = solveIn(session, 2).find(({ type }) => type === 'track-solved');
  await openSession(page, session);
  await expect(page.locator('.nc-draw')).toContainText(`${secret} came up most: ${count} times. It is the mode.`);
  await expectAccessible(page);
  await press(page, `Track 1: the secret was ${secret}`).click();
  await page.getByText('All 1,000 numbers').click();
  await expect(page.locator('mark')).toHaveText(Array(count).fill(secret).join(' '));
  const listed = await page.locator('.nc-all-numbers p').innerText();
  expect(listed.trim().split(/\s+/).map(Number)).toEqual(numbers.toSorted((a, b) => a - b));
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(field(page)).toBeFocused();
});

test('on a laptop and a tablet, six solved trains keep their words, and the last try is in sight', async ({ page }) => {
  const session = start('a', { difficulty: 'hard' });
  for (let track = 0; track < 6; track++) solveIn(session, 11);
  miss(session, 10);
  await openSession(page, session);
  const first = page.getByRole('list', { name: 'Track 1' });
  for (const [width, height] of [
    [1366, 650],
    [1024, 768],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(first.locator('small').first()).toHaveCSS('clip-path', 'none');
    expect(await first.evaluate((train) => train.scrollWidth - train.clientWidth)).toBe(0);
    await expect(page.locator('.nc-wagon.next')).toBeInViewport({ ratio: 0.99 });
  }
});

test('a reload keeps the level screen until it is left, and spares are spent from the jar', async ({ page }) => {
  const session = start('a');
  for (const used of [2, 3, 4]) solveIn(session, used);
  await openSession(page, session);
  await expect(page.getByText('You took 9 tries. Always halving takes 11.').first()).toBeVisible();
  await expectAccessible(page);
  await goOn(page);
  await page.reload();
  await expect(page.locator('.nc-jar .nc-cog')).toHaveCount(6);
  const secret = solveIn(session, 1).find(({ type }) => type === 'track-solved').secret;
  const wrong = [1, 2, 3, 4, 5, 6, 7].filter((value) => value !== secret);
  for (const value of wrong.slice(0, 6)) await typeGuess(page, value);
  await expect(page.locator('.nc-jar .nc-cog')).toHaveCount(5);
  await expect(turn(page)).toHaveText('Track 1 · spares only');
  await expectAccessible(page);
});

test('the first hint of a ranked game asks first, and gives the focus back', async ({ page }) => {
  await startCrunching(page);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog', { name: 'Want a hint?' })).toBeVisible();
  await pauseToRead(page);
  await page.keyboard.press('Enter');
  await expect(speech(page)).toContainText('10 numbers are left.');
  await expect(field(page)).toBeFocused();
});
