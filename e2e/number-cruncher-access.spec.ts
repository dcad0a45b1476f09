import { climbTo, miss, solveIn, start } from '../src/games/number-cruncher/rules/testing/bots.ts';
import { expect, expectAccessible, test } from './support/arcade.ts';
import { openSession, startCrunching, typeGuess } from './support/number-cruncher.ts';

test.use({ reducedMotion: 'reduce' });

test('it can be won by accessible names and announcements alone', async ({ page }) => {
  const choose = () => page.getByRole('radio', { name: 'Three levels' }).check();
  await startCrunching(page, { seed: 'heard', choose });
  const latest = page.getByRole('log').getByRole('paragraph').last();
  await expect(latest).toContainText('Level 1!');
  for (let heard = await latest.innerText(); !heard.includes('You win!'); heard = await latest.innerText()) {
    const [, low, high = low] =
      heard.match(/secret is (?:from )?(\d+) (?:to|or) (\d+)/) ?? heard.match(/Only (\d+) is left/) ?? [];
    if (low) {
      await page
        .getByRole('textbox', { name: 'Your guess' })
        .fill(String(Math.floor((Number(low) + Number(high)) / 2)));
      await page.keyboard.press('Enter');
    } else {
      expect(heard).toContain('complete!');
      await page.getByRole('button', { name: /^Next|finish/ }).click();
    }
    await expect(latest).not.toHaveText(heard);
  }
});

/** The seventh track at 1..900,000, thirteen guesses in. */
function longestTrains() {
  const session = climbTo(start('a', { difficulty: 'hard' }), 900_000);
  for (const used of [11, 12, 11, 11, 17, 11]) solveIn(session, used);
  miss(session, 13);
  return session;
}

/** The text in these elements that is too small to read, or spills out of them. */
function unreadable(page, selector) {
  return page.locator(selector).evaluateAll((boxes) =>
    boxes.flatMap((box) => {
      const outer = box.getBoundingClientRect();
      return [...box.querySelectorAll('b, small')]
        .filter((text) => {
          const { left, right, top, bottom } = text.getBoundingClientRect();
          const spills = left < outer.left || right > outer.right || top < outer.top || bottom > outer.bottom;
          return spills || Number.parseFloat(getComputedStyle(text).fontSize) < 9.5;
        })
        .map((text) => text.textContent);
    }),
  );
}

test('seven tracks of six-digit guesses stay readable, down to 320 px and at 200% zoom', async ({ page }) => {
  await openSession(page, longestTrains());
  for (const [width, height] of [
    [1366, 650],
    [683, 325],
    [320, 568],
    [390, 844],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(page.locator('.open .nc-wagon.latest')).toBeInViewport({ ratio: 0.99 });
    for (const part of ['.nc-status', '.nc-keypad', '.nc-bubble']) {
      await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
    }
    expect(await unreadable(page, '.open .nc-wagon')).toEqual([]);
    if (width !== 683) await expectAccessible(page);
  }
  await page.getByRole('button', { name: /^Track 5/ }).click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(17);
  expect(await unreadable(page, 'dialog .nc-wagon')).toEqual([]);
});

test.describe('in Spanish, with forced colours', () => {
  test.use({ locale: 'es-ES', forcedColors: 'active', viewport: { width: 320, height: 568 } });

  test('answers differ by more than colour, and the level screen fits', async ({ page }) => {
    await startCrunching(page, { seed: 'a' });
    await page.keyboard.type('10\n1\n5\n8\n');
    const wagons = page.getByRole('list', { name: 'Vía 3' }).getByRole('listitem');
    await expect(wagons).toHaveText(['5 Muy bajo. Sube.', '8 Muy alto. Baja.']);
    await expectAccessible(page);
    await typeGuess(page, 7);
    for (const [width, height] of [
      [320, 568],
      [683, 325],
    ]) {
      await page.setViewportSize({ width, height });
      await expect(page.getByRole('button', { name: 'Sigue: del 1 al 20' })).toBeInViewport({ ratio: 1 });
      await expect(page.locator('.nc-points')).toBeInViewport({ ratio: 1 });
      await expectAccessible(page);
    }
  });
});
