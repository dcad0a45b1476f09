import { streamsOf } from '../src/engine/random.ts';
import { extendsRun } from '../src/engine/saved.ts';
import { gamesWith } from '../src/games/index.ts';
import { replayRun } from '../src/index.ts';
import { expect, saved, startGame, test } from './support/arcade.ts';
import { stored } from './support/saves.ts';

// For a longer hunt: PRESSES=2000 SEED=anything npx playwright test random-presses
const { PRESSES = '30', SEED = 'monkey' } = process.env;
const KEYS = [
  'Enter',
  'Enter',
  'Enter',
  'Tab',
  'Space',
  'Escape',
  'ArrowUp',
  'ArrowLeft',
  'Backspace',
  'a',
  '1',
  '4',
  '7',
];

/** The middles of the controls that can be pressed. Deleting a player is meant to lose saves, so it is left out. */
function controls() {
  const layer = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  return [...layer.querySelectorAll('button, a[href], input:not([type="file"]), [role="button"]')]
    .filter((control) => !/^(Delete|Borrar|Print|Imprimir)/.test(control.ariaLabel ?? control.textContent))
    .map((control) => control.getBoundingClientRect())
    .map(({ x, y, width, height }) => [x + width / 2, y + height / 2])
    .filter(([x, y]) => x > 0 && y > 0 && x < innerWidth && y < innerHeight);
}

for (const game of gamesWith('home')) {
  test(`random presses in ${game} meet no error, no dead end and no lost save`, async ({ page }) => {
    test.setTimeout(test.info().timeout + Number(PRESSES) * 1000);
    const random = streamsOf(SEED)(game);
    const complaints = [];
    page.on(
      'console',
      (message) => message.type() === 'error' && !/404/.test(message.text()) && complaints.push(message.text()),
    );
    await page.goto('./#/');
    await startGame(page, game, { seed: SEED });

    const spot = async () => random.pick(await page.evaluate(controls));
    const press = async () => page.mouse.click(...(await spot()));
    const key = () => page.keyboard.press(random.pick(KEYS));
    const twice = async () => page.mouse.dblclick(...(await spot()));
    async function drag() {
      await page.mouse.move(...(await spot()));
      await page.mouse.down();
      await page.mouse.move(random.int(0, 1365), random.int(0, 649), { steps: 2 });
      await page.mouse.up();
    }
    async function submit() {
      await page.keyboard.type(String(random.int(1, 9)));
      await page.evaluate(() => document.querySelector('main .primary')?.focus());
      await page.keyboard.press('Enter');
    }
    async function goBack() {
      await page.goBack();
      await page.goto(`./#/${game}`);
    }
    const rare = [() => page.reload(), goBack, () => page.goto(`./#/${game}`)];

    let before = [];
    for (let count = 1; count <= Number(PRESSES); count++) {
      await random.pick(count % 15 ? [press, press, press, key, key, twice, drag, submit] : rare)();
      await page.locator('main > *').first().waitFor({ state: 'attached' });
      if (count % 15) continue;
      await expect(page.locator('.crash')).toHaveCount(0);
      await expect(page.locator('main :is(button, a[href]):visible').first()).toBeVisible();
      await saved(page);
      const { runs } = await stored(page);
      for (const old of before)
        expect(runs.some(({ id, run }) => id === old.id && extendsRun(run, old.run))).toBe(true);
      for (const { run, score } of runs) expect(replayRun(run).view.score).toBe(score);
      before = runs;
    }
    expect(before.length).toBeGreaterThan(0);
    expect(complaints).toEqual([]);
  });
}
