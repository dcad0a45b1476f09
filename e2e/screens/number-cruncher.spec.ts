import { climbTo, guess, miss, solveIn, start } from '../../src/games/number-cruncher/rules/testing/bots.ts';
import { atStep, expect } from '../support/arcade.ts';
import { openSession } from '../support/number-cruncher.ts';
import { openEnding, openWith, playedRecord } from '../support/saves.ts';
import { testScreens } from '../support/screens.ts';

/** A run whose tracks have taken these numbers of tries, and whose open track has had some misses. */
function solved(session, tries, misses = 0) {
  for (const used of tries) solveIn(session, used);
  miss(session, misses);
  return session;
}

/** The wagons' text that is too small to read, or spills out of them. */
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

const longest = () => solved(climbTo(start('a', { difficulty: 'hard' }), 900_000), [11, 12, 11, 11, 17, 11], 13);

testScreens('NumberCruncher', {
  async story(page) {
    await openWith(page, '#/number-cruncher', { players: [], runs: [] });
    await atStep(page, 'story');
    await page.locator('.nc-robot').waitFor();
  },
  async mistake(page) {
    const session = start('a');
    for (const value of [10, 1, 5, 8, 2]) guess(session, value);
    await openSession(page, session);
    const wagons = page.getByRole('list', { name: /^(Vía|Track) 3/ }).getByRole('listitem');
    await expect(wagons).toHaveText([/5 (Muy bajo|Too low)/, /8 (Muy alto|Too high)/, /^2 /]);
  },
  draw: (page) => openSession(page, solved(start('a'), [1, 1, 1, 3])),
  'six full trains': {
    open: (page) => openSession(page, solved(start('a', { difficulty: 'hard' }), Array(6).fill(11), 10)),
    async check(page) {
      if (page.viewportSize().width < 1024) return;
      const first = page.locator('.nc-train').first();
      await expect(first.locator('small').first()).toHaveCSS('clip-path', 'none');
      expect(await first.evaluate((train) => train.scrollWidth - train.clientWidth)).toBe(0);
      await expect(page.locator('.nc-wagon.next')).toBeInViewport({ ratio: 0.99 });
    },
  },
  'six digits': {
    open: (page) => openSession(page, longest()),
    async check(page) {
      await expect(page.locator('.open .nc-wagon.latest')).toBeInViewport({ ratio: 0.99 });
      expect(await unreadable(page, '.open .nc-wagon')).toEqual([]);
      if (page.viewportSize().width !== 390) return;
      await expect(page.locator('.nc-older')).toHaveText(/^4 /);
      await page.locator('.nc-older').click();
      await expect(page.locator('.open .nc-wagon').first()).toBeInViewport({ ratio: 0.99 });
    },
  },
  'a track at full size': {
    async open(page) {
      await openSession(page, longest());
      await page.locator('button.nc-cargo').nth(4).click();
      await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(17);
    },
    check: async (page) => expect(await unreadable(page, 'dialog .nc-wagon')).toEqual([]),
  },
  level: (page) => openSession(page, solved(start('a', { difficulty: 'hard' }), [9, 8, 11, 7, 10, 9, 10])),
  async sum(page) {
    await openSession(page, solved(start('a'), [2, 3, 4]));
    await page.locator('.nc-level-buttons button').nth(1).click();
    await expect(page.locator('.nc-tries td')).toHaveText(['2', '4', '3', '3', '4', '4']);
  },
  ending: (page) => openEnding(page, playedRecord('number-cruncher', { options: { levels: 3 } })),
  async 'forced colours'(page) {
    await page.emulateMedia({ forcedColors: 'active' });
    await openSession(page, solved(start('a'), [1, 1], 2));
  },
});
