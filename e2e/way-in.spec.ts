import { encode } from 'uqr';
import { gamesWith } from '../src/games/index.ts';
import { atStep, button, drawn, expect, expectAccessible, pauseToRead, saved, test } from './support/arcade.ts';
import { build, expectPlaced, tree } from './support/geoboard-monkeys.ts';
import { ana, ben, openEnding, openPlaying, openWith, playedRecord, stored } from './support/saves.ts';

test.use({ reducedMotion: 'reduce' });

test('a newcomer gets in by keyboard and is forgiven each slip, and then needs two presses', async ({ page }) => {
  await page.goto('./');
  await expect(page.getByRole('link', { name: /^Play/ })).toHaveCount(gamesWith('home').length);
  const routes = await page
    .locator('main :is(.game-card-actions, nav) a')
    .evaluateAll((links) => links.map((link) => link.hash.slice(2)));
  expect(routes).toEqual([...gamesWith('home'), 'scores', 'progress', 'explore', 'join', 'teach']);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/#\/geoboard-monkeys$/);
  await expect(button(page, 'Play')).toBeFocused();
  await button(page, 'Play').dblclick();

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
  await initials.fill('ж.ö.');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('radio', { name: /^Story/ })).toBeFocused();

  await button(page, 'ЖÖ the Fox. Not you?').last().click();
  await expect(page.getByText('Welcome back, ЖÖ the Fox!')).toBeVisible();
  await page.getByRole('radio', { name: 'Owl' }).check();
  await button(page, 'Next').click();
  await atStep(page, 'difficulty');
  await page.getByRole('link', { name: 'Home' }).click();
  await page
    .getByRole('listitem')
    .filter({ hasText: 'NumberCruncher' })
    .click({ position: { x: 60, y: 60 } });
  await expect(page.locator('.cover-card')).toContainText(/^NumberCruncher.*Easy.*ЖÖ Not you\?/);
  await page.keyboard.press('ArrowDown');
  await button(page, 'Start').click();
  await atStep(page, 'play');
  await saved(page);
  const { players, runs } = await stored(page);
  const owl = players.find(({ animal }) => animal === 'owl');
  expect([players.length, runs]).toMatchObject([2, [{ player: owl.id, run: { options: { difficulty: 'medium' } } }]]);

  await page.goto(`./#/grinch-heist?difficulty=impossible&seed=${'x'.repeat(201)}`);
  await expect(page.getByText('Part of that link was broken')).toBeVisible();
});

test('an ending’s link and QR code give a friend the same game, under their own name and with no menu', async ({
  page,
  context,
}) => {
  const finished = playedRecord('number-cruncher', {
    seed: 'año 5 & más?',
    options: { difficulty: 'medium', levels: 1 },
  });
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openEnding(page, finished);
  await expect(button(page, 'Play again')).toBeFocused();
  await expect(page.getByRole('heading', { name: 'High scores: Moderate, 1 level' })).toBeVisible();
  await expect(page.locator('.high-scores [aria-current]')).toContainText('AN');
  await button(page, 'Challenge a friend').click();
  const link = await page.getByLabel('Link to this game').inputValue();
  await page.keyboard.press('Enter');
  await expect(page.getByText('Copied!')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  // Plain http has no clipboard API.
  await page.evaluate(async () => {
    window.clipboard = navigator.clipboard;
    await window.clipboard.writeText('');
    delete Navigator.prototype.clipboard;
  });
  await page.locator('dialog .primary').click();
  await expect.poll(() => page.evaluate(() => window.clipboard.readText())).toBe(link);
  const { data } = encode(link, { border: 4, boostEcc: true });
  const squares = await page
    .getByRole('img', { name: 'QR code of the link' })
    .locator('path')
    .evaluate(
      (path, rows) => rows.map((row, y) => row.map((_, x) => path.isPointInFill({ x: x + 0.5, y: y + 0.5 }))),
      data,
    );
  expect(squares).toEqual(data);

  await page.goto(link);
  await button(page, 'Play').click();
  await expect(page.getByLabel('Your initials')).toHaveValue('');
  await page.keyboard.type('jo\n');
  await atStep(page, 'play');
  await saved(page);
  const started = (await stored(page)).runs.find(({ player }) => player !== ana.id);
  expect(started).toMatchObject({ chosenSeed: true, run: { ...finished.run, moves: [] } });
});

test('the home page reads only the best of many runs, and its main button is the game left last or the task', async ({
  page,
}) => {
  const won = playedRecord('number-cruncher', { options: { levels: 1 } });
  const runs = [
    ...Array.from({ length: 50 }, (_, score) => ({ ...won, id: `run ${score}`, score: 1950 + score })),
    { ...playedRecord('number-cruncher', { moves: 1, day: 3 }), id: 'left last' },
    playedRecord('grinch-heist', { moves: 1, player: ben }),
  ];
  await page.addInitScript(() => {
    navigator.storage.persisted = async () => true;
    const { get } = Object.getOwnPropertyDescriptor(IDBRequest.prototype, 'result');
    window.runsRead = new Set();
    Object.defineProperty(IDBRequest.prototype, 'result', {
      get() {
        const result = get.call(this);
        for (const value of [result?.value ?? result].flat()) if (value?.run) window.runsRead.add(value.id);
        return result;
      },
    });
  });
  await page.route('**/api/**', (route) => route.abort());
  await openWith(page, '#/', { players: [ana, ben], runs });
  await expect(page.locator('.game-card-best')).toHaveText(['Best score 1,999']);
  await expect(page.locator('.primary')).toHaveAccessibleName('Continue NumberCruncher');
  expect(await page.evaluate(() => [...window.runsRead].sort())).toEqual(['left last', 'run 49']);

  await page.emulateMedia({ forcedColors: 'active' });
  await expectAccessible(page);

  const task = { game: 'grinch-heist', options: { difficulty: 'hard' }, seed: null };
  const card = { id: ana.id, name: 'Ana N.', card: 'card', className: 'Year 4', task };
  await page.evaluate((cards) => localStorage.setItem('recess-arcade:cards', JSON.stringify(cards)), [card]);
  await page.reload();
  await expect(page.locator('.game-card .primary')).toHaveAttribute('href', '#/grinch-heist');
  await page.locator('.game-card .primary').click();
  await atStep(page, 'story');
  await expect(page.locator('main :is(a, button)')).toHaveText(['Play']);
  await page.keyboard.press('Enter');
  await atStep(page, 'play');
});

/** Presses by key or by finger. Each press carries its own time in seconds, however slow the machine. */
async function handsOn(page) {
  const devtools = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  return {
    async enter(after) {
      const key = { key: 'Enter', code: 'Enter', windowsVirtualKeyCode: 13, timestamp: start + after };
      await devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', text: '\r', ...key });
      await devtools.send('Input.dispatchKeyEvent', { type: 'keyUp', ...key });
      await drawn(page);
    },
    async fingerOn(control) {
      const { x, y, width, height } = await control.boundingBox();
      return async (after, clockRuns = true) => {
        const [timestamp, touchPoints] = [start + after, [{ x: x + width / 2, y: y + height / 2 }]];
        await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
        await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
        if (clockRuns) await drawn(page);
      };
    },
  };
}

test.describe(() => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

  test('the second half of a double press does nothing, by finger, key or mouse', async ({ page }) => {
    const moves = async () => {
      await saved(page);
      return (await stored(page)).runs.map(({ run }) => run.moves.length);
    };
    // This night's wheel finds no power-up, whose card would move Hide from under the finger.
    await page.goto('./#/grinch-heist?seed=taps');
    await button(page, 'Play').click();
    await page.getByLabel('Your initials').fill('AB');
    const { enter, fingerOn } = await handsOn(page);
    const tapNext = await fingerOn(button(page, 'Next'));
    await tapNext(1);
    await atStep(page, 'difficulty');
    await tapNext(1.5);
    expect(await moves()).toEqual([]);
    await tapNext(3);
    await atStep(page, 'play');

    await button(page, 'Help').focus();
    await enter(5);
    await enter(5.15);
    await expect(page.getByRole('dialog')).toBeVisible();
    await enter(7);
    await expect(page.getByRole('dialog')).toBeHidden();

    const hide = button(page, /^Hide/);
    await hide.focus();
    await enter(9);
    await enter(9.15);
    expect(await moves()).toEqual([1]);
    const tapHide = await fingerOn(hide);
    await tapHide(11);
    await tapHide(11.45);
    expect(await moves()).toEqual([2]);
    await hide.dblclick();
    expect(await moves()).toEqual([3]);

    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await page.clock.install();
    await page.reload();
    await hide.focus();
    await page.clock.pauseAt(Date.now() + 600_000);
    // One press plays, one skips the show, and its second half plays nothing.
    for (const pause of [700, 150, 50]) {
      await page.keyboard.press('Enter');
      await page.clock.runFor(pause);
    }
    expect(await moves()).toEqual([4]);
    // So with a finger. The page goes by the paused clock, and the browser by the tap's own time.
    for (const [index, pause] of [450, 200, 450, 200].entries()) {
      await tapHide(20 + index, false);
      await page.clock.runFor(pause);
      await expect(page.locator('.who-play[data-scene]')).toHaveCount(index < 2 ? 1 : 0);
    }
    expect(await moves()).toEqual([5]);
  });

  test('a double Enter takes one step of a hint, and puts no monkey on the next round’s board', async ({ page }) => {
    await openPlaying(page, playedRecord('geoboard-monkeys', { moves: 0 }));
    const { enter } = await handsOn(page);
    await button(page, 'Hint').focus();
    await enter(1);
    await enter(1.15);
    await saved(page);
    expect((await stored(page)).runs).toMatchObject([{ hints: 1 }]);
    expect((await stored(page)).runs[0].hintStep ?? 1).toBe(1);

    await build(page);
    await expect(button(page, 'Next shape')).toBeFocused();
    await enter(30);
    await expect(tree(page, '5,5')).toBeFocused();
    await enter(30.15);
    await expectPlaced(page, '');
    await enter(32);
    await expectPlaced(page, '5,5');
  });
});

test.describe(() => {
  test.use({ locale: 'es-MX', reducedMotion: 'no-preference' });

  test('language, still pictures and sound are switched in mid-game, and kept', async ({ page }) => {
    await page.addInitScript(() => {
      window.contexts = 0;
      window.AudioContext = class extends AudioContext {
        constructor() {
          super();
          window.contexts++;
        }
      };
    });
    const moving = () =>
      page.evaluate(() => document.getAnimations().filter((each) => each.playState === 'running').length);
    await openWith(page, '#/grinch-heist', { players: [ana], runs: [playedRecord('grinch-heist', { moves: 0 })] });
    await expect(page.locator('html')).toHaveAttribute('lang', 'es-MX');
    await expect.poll(moving).toBeGreaterThan(0);
    await button(page, 'Ayuda').click();
    await page.getByRole('radio', { name: 'Dibujos quietos' }).check();
    await page.getByRole('radio', { name: 'English' }).check();
    await button(page, 'Got it').click();
    await expect(button(page, 'Help')).toBeFocused();

    const hide = button(page, /^Hide/);
    await page.reload();
    // A script's click is no press, so this move asks for its sound too early.
    await hide.dispatchEvent('click');
    await saved(page);
    expect([await page.evaluate('window.contexts'), (await stored(page)).runs[0].run.moves.length]).toEqual([0, 1]);
    await expect.poll(moving).toBe(0);
    await pauseToRead(page);
    await hide.click();
    await expect.poll(() => page.evaluate('window.contexts')).toBe(1);
    await button(page, 'Sound').click();
    await page.reload();
    await expect(button(page, 'Sound')).toHaveAttribute('aria-pressed', 'false');
    await hide.click();
    await drawn(page);
    expect(await page.evaluate('window.contexts')).toBe(0);
  });
});
