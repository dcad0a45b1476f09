import { atStep, drawn, expect, expectAccessible, saved, startGame, test } from './support/arcade.ts';
import { build, expectPlaced, middleOf, placed, tree } from './support/geoboard-monkeys.ts';
import { makeGuess, playToEnd } from './support/number-cruncher.ts';
import { stored } from './support/saves.ts';

test.use({ reducedMotion: 'reduce' });

const button = (page, name) => page.getByRole('button', { name });

test('each step from the story to the ending is accessible, takes the focus and forgives a slip', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto('./#/number-cruncher');
  await expect(button(page, /^Play$/)).toBeFocused();
  await expectAccessible(page);
  await button(page, /^Play$/).dblclick();

  const initials = page.getByRole('textbox', { name: 'Your initials' });
  await expect(initials).toBeFocused();
  for (const [typed, answer] of [
    ['', /Type a letter first/],
    ['a1', /letters only/],
    ['abcd', /too many/],
    ['wtf', /other letters/],
  ]) {
    await initials.fill(typed);
    await page.keyboard.press('Enter');
    await expect(initials).toHaveAccessibleDescription(answer);
  }
  await expectAccessible(page);
  await initials.fill('ж.ö.');
  await page.keyboard.press('Enter');

  await expect(page.getByRole('radio', { name: /^Easy/ })).toBeFocused();
  await page.keyboard.press('ArrowDown');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await atStep(page, 'play');
  await playToEnd(page, (low, high) => (high - low < 3 ? low : low + 1));

  await expect(button(page, 'Play again')).toBeFocused();
  await expect(page.locator('.high-scores [aria-current]')).toContainText('ЖÖ');
  await expectAccessible(page);
  await page.reload();
  await atStep(page, 'ending');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('radio', { name: /^Moderate/ })).toBeChecked();
});

test('two children with the same initials keep their own games', async ({ page }) => {
  await startGame(page, 'number-cruncher', { initials: 'js', seed: 'tuesday', difficulty: 'hard' });
  await makeGuess(page);
  await button(page, 'Help').click();
  await button(page, 'Start a new game').click();
  await expectAccessible(page);
  await button(page, 'Start a new game').click();
  await button(page, 'Back').click();
  await expect(page.getByText('Welcome back, JS the Fox!')).toBeVisible();
  await page.getByRole('radio', { name: 'Owl' }).check();
  await button(page, 'Next').click();
  await button(page, 'Start').click();
  await saved(page);

  const { players, runs } = await stored(page);
  const owner = (id) => players.find((player) => player.id === id).animal;
  const summary = runs.map(({ player, status, run }) => `${owner(player)} ${status} ${run.moves.length}`);
  expect(summary.sort()).toEqual(['fox playing 1', 'owl playing 0']);
});

test('a broken link says so, and still plays', async ({ page }) => {
  await startGame(page, 'grinch-heist', {
    difficulty: 'impossible',
    seed: 'x'.repeat(201),
    choose: () => expect(page.getByText('Part of that link was broken')).toBeVisible(),
  });
});

test('the first hint says that it costs the ranking, and can be declined', async ({ page }) => {
  await startGame(page, 'number-cruncher');
  await button(page, 'Hint').click();
  await expect(page.getByRole('dialog')).toContainText('not in the high scores');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect((await stored(page)).runs[0].hints).toBe(0);
  await button(page, 'Hint').click();
  await button(page, 'Show me a hint').click();
  await playToEnd(page);
  await expect(page.getByText('You used a hint')).toBeVisible();
  await expect(page.getByText('No scores yet')).toBeVisible();
});

test.describe('on a Spanish system', () => {
  test.use({ locale: 'es-MX' });

  test('the arcade speaks Spanish, and a switch in mid-game is kept', async ({ page }) => {
    await startGame(page, 'number-cruncher', { seed: 'tuesday', difficulty: 'hard' });
    await expect(page.locator('html')).toHaveAttribute('lang', 'es-MX');
    await makeGuess(page);
    await button(page, 'Ayuda').click();
    await expectAccessible(page);
    await page.getByRole('radio', { name: 'English' }).check();
    await button(page, 'Got it').click();
    await expect(button(page, 'Help')).toBeFocused();
    await expect(button(page, /^Guess$/)).toBeVisible();
    await page.reload();
    await expect(button(page, /^Guess$/)).toBeVisible();
    await expect(page.locator('main').getByText('500', { exact: true }).first()).toBeVisible();
  });
});

test('sound waits for a press, and its switch is remembered', async ({ page }) => {
  await page.addInitScript(() => {
    window.contexts = 0;
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.contexts++;
      }
    };
  });
  const contexts = () =>
    page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      return window.contexts;
    });
  const hide = page.getByRole('button', { name: /^Hide/ });
  await startGame(page, 'grinch-heist', { seed: 'tuesday' });
  await page.reload();
  // A script's click is no press, so this move asks for its sound too early.
  await hide.dispatchEvent('click');
  await saved(page);
  expect([await contexts(), (await stored(page)).runs[0].run.moves.length]).toEqual([0, 1]);

  await page.reload();
  await hide.click();
  await expect.poll(contexts).toBe(1);
  await button(page, 'Sound').click();
  await page.reload();
  await expect(button(page, 'Sound')).toHaveAttribute('aria-pressed', 'false');
  await hide.click();
  expect(await contexts()).toBe(0);
});

test('the pictures can be stilled from the help, and stay so', async ({ page }) => {
  const moving = () =>
    page.evaluate(() => document.getAnimations().filter((each) => each.playState === 'running').length);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.goto('./#/');
  await expect.poll(moving).toBeGreaterThan(0);
  await button(page, 'Help').click();
  await page.getByRole('radio', { name: 'Still pictures' }).check();
  await expect.poll(moving).toBe(0);
  await page.reload();
  await expect(page.locator('.home')).toBeVisible();
  await expect.poll(moving).toBe(0);
});

test('the thief’s tail holds still while the player acts, and the snow falls on', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await startGame(page, 'grinch-heist');
  const [tail, snow] = [page.locator('.who-tail'), page.locator('.who-snowfall > i').first()];
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.mouse.move(300, 300);
  await page.clock.runFor(100);
  await expect(tail).toHaveCSS('animation-play-state', 'paused');
  await expect(snow).toHaveCSS('animation-play-state', 'running');
  await page.clock.runFor(2000);
  await expect(tail).toHaveCSS('animation-play-state', 'running');
});

test('the focus follows the mouse in a game, and its ring shows for keys alone', async ({ page }) => {
  await startGame(page, 'grinch-heist');
  await page.locator('#who-house-2').click();
  await expect(page.locator('#who-house-2')).toBeFocused();
  await expect(page.locator(':focus-visible')).toHaveCount(0);
  await page.keyboard.press('Tab');
  await expect(page.locator('#who-house-3:focus-visible')).toBeFocused();
});

test('a focus that moves before a click has been drawn stays where it went', async ({ page }) => {
  await page.clock.install();
  await startGame(page, 'geoboard-monkeys');
  await page.clock.pauseAt(Date.now() + 600_000);
  await tree(page, '1,1').click();
  await tree(page, '2,2').press('Enter');
  await page.clock.resume();
  await expectPlaced(page, '1,1 2,2');
  await expect(tree(page, '2,2')).toBeFocused();
});

test('a press’s ring is seen over a dialog, and on the page after Escape has closed it', async ({ page }) => {
  await page.goto('./#/');
  await button(page, 'Help').click();
  await expect(page.locator('dialog > .press-ring')).toBeAttached();
  await page.keyboard.press('Escape');
  await expect(page.locator('body > .press-ring')).toBeAttached();
  await expect(button(page, 'Help')).toBeFocused();
});

/** Presses Enter. Each press carries its own time in seconds, however slow the machine. */
async function enterKey(page) {
  const devtools = await page.context().newCDPSession(page);
  const start = Date.now() / 1000 + 1;
  return async (after: number) => {
    const key = { key: 'Enter', code: 'Enter', windowsVirtualKeyCode: 13, timestamp: start + after };
    await devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', text: '\r', ...key });
    await devtools.send('Input.dispatchKeyEvent', { type: 'keyUp', ...key });
  };
}

test.describe('Enter, pressed twice,', () => {
  test('does not answer the dialog that it opened', async ({ page }) => {
    await startGame(page, 'grinch-heist');
    await button(page, 'Hint').focus();
    const enter = await enterKey(page);
    await enter(0);
    await expect(button(page, 'Not now')).toBeVisible();
    await enter(0.15);
    await drawn(page);
    await expect(button(page, 'Not now')).toBeVisible();
    await enter(2);
    await expect(page.getByRole('dialog')).toHaveCount(0);
  });

  test('does not put a monkey on the next shape’s board', async ({ page }) => {
    await startGame(page, 'geoboard-monkeys');
    await build(page);
    await expect(button(page, 'Next shape')).toBeFocused();
    const enter = await enterKey(page);
    await enter(0);
    await expect(tree(page, '5,5')).toBeFocused();
    await enter(0.15);
    await drawn(page);
    expect(await placed(page)).toEqual([]);
    await enter(2);
    await expectPlaced(page, '5,5');
  });

  test('skips a show, and plays no move', async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await page.clock.install();
    await startGame(page, 'grinch-heist');
    await button(page, /^Hide/).focus();
    await page.clock.pauseAt(Date.now() + 600_000);
    for (const pause of [700, 150, 50]) {
      await page.keyboard.press('Enter');
      await page.clock.runFor(pause);
    }
    await expect(page.locator('.who-play')).not.toHaveAttribute('data-scene');
    await expect(page.locator('.status')).toContainText('Turn 2 of 10');
  });
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

  /** Taps where a button is now. Each tap carries its own time in seconds, however slow the machine. */
  async function fingerOn(page, name: string | RegExp) {
    const [finger, devtools] = await Promise.all([middleOf(button(page, name)), page.context().newCDPSession(page)]);
    const start = Date.now() / 1000;
    return async (after: number) => {
      const timestamp = start + after;
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [finger], timestamp });
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    };
  }

  test('the second tap on a card’s button does not land on the next card', async ({ page }) => {
    await page.goto('./#/geoboard-monkeys');
    await button(page, 'Play').last().click();
    await page.locator('.initials-field input').fill('AB');
    const tap = await fingerOn(page, 'Next');
    await tap(1);
    await atStep(page, 'difficulty');
    await tap(1.5);
    await button(page, 'Back').click();
    await atStep(page, 'initials');
  });

  test('the second tap on a dialog’s button does not land in the game beneath', async ({ page }) => {
    await startGame(page, 'geoboard-monkeys');
    await button(page, 'Hint').tap();
    const tap = await fingerOn(page, 'Not now');
    await tap(0);
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await tap(0.15);
    expect(await placed(page)).toEqual([]);
    await tap(2);
    await expect.poll(() => placed(page)).toHaveLength(1);
  });

  test('a slow double tap plays one move, and another skips its show and plays none', async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await page.clock.install();
    await startGame(page, 'grinch-heist');
    const [hide, home] = await Promise.all([/^Hide/, /^House 1/].map((name) => fingerOn(page, name)));
    await page.clock.pauseAt(Date.now() + 600_000);
    // The page goes by the paused clock. The browser, which would count these as double clicks, goes by `seconds`.
    let seconds = 0;
    async function tapTwice(tap) {
      for (const pause of [450, 200]) {
        await tap(++seconds);
        await page.clock.runFor(pause);
      }
    }
    for (const [turn, skipAt] of [
      [2, hide],
      [3, home],
    ]) {
      await tapTwice(hide);
      await expect(page.locator('.who-play')).toHaveAttribute('data-scene');
      await tapTwice(skipAt);
      await expect(page.locator('.who-play')).not.toHaveAttribute('data-scene');
      await expect(page.locator('.status')).toContainText(`Turn ${turn} of 10`);
    }
    await expect(button(page, /^House 1/)).toHaveAttribute('aria-pressed', 'false');
  });
});
