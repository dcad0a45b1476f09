import { solveIn, start } from '../src/games/number-cruncher/rules/testing/bots.ts';
import { atStep, expect, saved, test } from './support/arcade.ts';
import { goOn, halve, openSession, startCrunching, typeGuess } from './support/number-cruncher.ts';

// With the seed "a" on Easy, the first level's secrets are 10, 1 and 7.
const easy = (page) => openSession(page, start('a'));
const field = (page) => page.getByRole('textbox', { name: 'Your guess' });
const speech = (page) => page.locator('#nc-speech');
const press = (page, name) => page.getByRole('button', { name, exact: true });

test.use({ reducedMotion: 'reduce' });

test('three levels are won by keyboard and announcements alone, and kept on the progress page', async ({ page }) => {
  await startCrunching(page, {
    seed: 'heard',
    choose: () => page.getByRole('radio', { name: 'Three levels' }).check(),
  });
  const latest = page.getByRole('log').getByRole('paragraph').last();
  await expect(latest).toContainText('Level 1!');
  for (let heard = await latest.innerText(); !heard.includes('You win!'); heard = await latest.innerText()) {
    const [, low, high = low] =
      heard.match(/secret is (?:from )?(\d+) (?:to|or) (\d+)/) ?? heard.match(/Only (\d+) is left/) ?? [];
    if (low) await typeGuess(page, halve(Number(low), Number(high)));
    else expect([heard, await goOn(page)]).toEqual([expect.stringContaining('complete!'), true]);
    await expect(latest).not.toHaveText(heard);
  }
  await expect(page.getByRole('img', { name: 'You won a medal: First level!' })).toBeVisible();
  await saved(page);
  await page.goto('./#/progress');
  await expect(page.locator('.nc-levels li')).toHaveText(['1–10', '1–20', '1–30']);
  await expect(page.locator('.nc-medals small')).toHaveText(['Won', 'Not yet', 'Not yet', 'Not yet']);
});

test('a refusal costs nothing, a hint outlasts a reload, and going out shows the secret', async ({ page }) => {
  await easy(page);
  await typeGuess(page, ' 05 ');
  await expect(page.getByRole('list', { name: 'Track 1' }).getByRole('listitem')).toHaveText(['5 Too low. Go higher.']);
  // What was refused is selected, so the next thing typed replaces it.
  await page.keyboard.type('abc\n5\n6');
  await expect(speech(page)).toContainText('You tried that one');
  await page.keyboard.type('\n');
  await expect(page.locator('.nc-tiles b')).toHaveText(['7', '8', '9', '10']);
  await press(page, 'Hint').click();
  await expect(speech(page)).toContainText('4 numbers are left.');
  await saved(page);
  await page.reload();
  await expect(speech(page)).toContainText('4 numbers are left.');
  await press(page, 'Hint').press('Enter');
  await expect(speech(page)).toContainText('Try 8.');
  await expect(field(page)).toBeFocused();
  await typeGuess(page, 2);
  await press(page, 'Why?').click();
  await expect(page.getByRole('dialog')).toContainText('6 was too low, so my secret is more than 6.');
  await page.keyboard.press('Escape');
  await page.keyboard.type('3\n7\n');
  await expect(speech(page)).toContainText('No tries left. My secret was 10.');
  await goOn(page);
  await atStep(page, 'ending');
  await expect(speech(page)).toHaveText('My secret was 10.');
});

test('a reload keeps the draw and the level screen until they are left', async ({ page }) => {
  const session = start('a');
  solveIn(session, 2);
  const { numbers, count, secret } = solveIn(session, 3).find(({ type }) => type === 'track-solved');
  await openSession(page, session);
  await expect(page.locator('.nc-draw')).toContainText('Which tower shows why?');
  await expect(page.locator('.nc-tick')).toHaveCount(0);
  await page.getByRole('toolbar').getByRole('button').first().focus();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  const second = numbers.filter((number) => number === 2).length;
  await expect(page.locator('.nc-draw')).toContainText(`Your tower has ${second}.`);
  await expect(page.locator('.nc-draw')).toContainText(`${secret} came up most: ${count} times. It is the mode.`);
  await press(page, `Track 2: the secret was ${secret}`).click();
  await page.getByText('All 1,000 numbers').click();
  await expect(page.locator('mark')).toHaveText(Array(count).fill(secret).join(' '));
  const listed = await page.locator('.nc-all-numbers p').innerText();
  expect(listed.trim().split(/\s+/).map(Number)).toEqual(numbers.toSorted((a, b) => a - b));
  await page.keyboard.press('Escape');
  await expect(field(page)).toBeFocused();
  await typeGuess(page, 7);
  await expect(page.locator('.nc-level')).toBeVisible();
  await saved(page);
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Level 1 complete!' })).toBeVisible();
  await press(page, 'Your points').click();
  await expect(page.locator('.nc-points p')).toHaveText([
    '9 spares in the jar × 10 90',
    '3 bonuses × 50 150',
    'Total 240',
  ]);
  await page.keyboard.press('Escape');
  await press(page, 'Chart').click();
  await page.getByRole('toolbar').getByRole('button').nth(6).click();
  await expect(page.getByRole('dialog')).toContainText('Yes, the tallest tower!');
  await page.keyboard.press('Escape');
  await press(page, 'Next: 1 to 20').click();
  await page.reload();
  await expect(page.locator('.nc-play .nc-jar .nc-cog')).toHaveCount(9);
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
    await expect(speech(page)).toContainText('My secret is 10!');
    await page.keyboard.type('5\n2\n1\n5\n8\n6\n7\n\n');
    await expect(page.getByRole('heading', { name: 'Level 1 complete!' })).toBeVisible();
    await expect(page.locator('.nc-star')).toHaveText('+160');
    await page.keyboard.type('12');
    await expect(field(page)).toHaveValue('12');
    await expect(field(page)).toBeFocused();
  });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test('the keypad and the ruler play, and the focus stays in a field that opens no keyboard', async ({ page }) => {
    await page.clock.install();
    await easy(page);
    await page.clock.pauseAt(Date.now() + 3_600_000);
    await expect(field(page)).toHaveAttribute('inputmode', 'none');
    for (const name of ['1', '1']) await press(page, name).tap();
    await expect(field(page)).toHaveValue('1');
    for (const name of ['2', 'Erase', '0', 'Guess']) await press(page, name).tap();
    await expect(page.locator('.nc-wagon.correct')).toBeVisible();
    await expect(page.locator('.nc-earned')).toHaveText('+4');
    await expect(field(page)).toBeFocused();
    // Longer than a small child's double tap.
    await page.clock.runFor(700);
    await press(page, 'Next').tap();
    await expect(speech(page)).toContainText('Track 2: my secret is from 1 to 10.');
    await press(page, '4').tap();
    await page.locator('.nc-tiles b', { hasText: '6' }).tap();
    await expect(field(page)).toHaveValue('6');

    await page.clock.resume();
    await openSession(page, start('a', { difficulty: 'medium' }));
    for (const name of ['5', '5']) await press(page, name).tap();
    await expect(field(page)).toHaveValue('55');

    const ruler = await page.locator('.nc-scale').boundingBox();
    const at = (value) => ({ x: ruler.x + (ruler.width * (value - 0.5)) / 100, y: ruler.y + 20 });
    const devtools = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', at(20));
    await expect(field(page)).toHaveValue('20');
    await touch('touchMove', at(73));
    await touch('touchEnd');
    await expect(page.locator('.nc-split i')).toHaveText(['72', '27']);
    await page.mouse.move(at(40).x, at(40).y);
    await expect(field(page)).toHaveValue('73');
    await page.mouse.down();
    await page.mouse.move(389, 0);
    await page.mouse.up();
    await page.keyboard.press('Enter');
    await expect(speech(page)).toContainText('100 is too high');
  });
});
