import { gameOf } from '../../src/games/rules.ts';
import { stopsOf } from '../../src/play/puzzles/next.ts';
import { skillIn } from '../../src/play/puzzles/set.ts';
import { expect } from '../support/arcade.ts';
import { ana, openEnding, openWith, playedRecord } from '../support/saves.ts';
import { testScreens } from '../support/screens.ts';

/** Three-star sets at a trail's first stops. */
const setsAt = (game, count) =>
  stopsOf(gameOf(game))
    .slice(0, count)
    .map(({ skill, difficulty }, day) => playedRecord(game, { day, options: { skills: [skill], difficulty } }));

/** No stop's name is off the screen, or under another stop or name. */
async function check(page) {
  const faults = await page.locator('.trail-stop > b').evaluateAll((names) =>
    names.flatMap((name) => {
      const own = name.getBoundingClientRect();
      const isHidden = [...names, ...names.map((each) => each.parentElement)].some((other) => {
        const { left, top, right, bottom } = other.getBoundingClientRect();
        const across = Math.min(right, own.right) - Math.max(left, own.left);
        return !other.contains(name) && Math.min(across, Math.min(bottom, own.bottom) - Math.max(top, own.top)) > 3;
      });
      return isHidden || own.left < 0 || own.right > innerWidth || own.bottom > innerHeight ? name.textContent : [];
    }),
  );
  expect.soft(faults, JSON.stringify(page.viewportSize())).toEqual([]);
}

const map = (game, done) => ({
  check,
  async open(page) {
    await openWith(page, `#/${game}`, { players: [ana], runs: setsAt(game, done) });
    await page.locator('.trail-stop').first().waitFor();
    await expect(page.locator('.trail-stop[data-stars="3"]')).toHaveCount(done);
  },
});

/** The first answer of a child who knows only upright shapes. */
function uprightOnly(best, { puzzle, tries }) {
  const answer = skillIn(gameOf('shape-puzzles').trail, 'spot').mistaken(puzzle)['upright-only'];
  return answer && tries === 0 ? { type: 'answer', answer } : best;
}

testScreens('the trails', {
  'shape map': { ...map('shape-puzzles', 4), tabs: true },
  'number map': map('number-puzzles', 0),
  'chance map': map('chance-puzzles', 4),
  async 'set ending'(page) {
    const runs = setsAt('shape-puzzles', 2);
    await openWith(page, '#/shape-puzzles', { players: [ana], runs });
    await page.locator('.trail').waitFor();
    await page.evaluate((run) => history.replaceState({ run }, '', '#/shape-puzzles?skills=build'), runs[1].id);
    await page.reload();
    await page.locator('.trail-news').waitFor();
  },
  async 'set after a game'(page) {
    const choose = (best) => ({
      ...best,
      monkeys: [
        { x: 0, y: 0 },
        { x: 5, y: 0 },
        { x: 0, y: 5 },
      ],
    });
    await openEnding(page, playedRecord('geoboard-monkeys', { choose }));
    await expect(page.locator('.ending .actions a')).toHaveAttribute('href', /^#\/shape-puzzles\?.*skills=spot/);
  },
  async habit(page) {
    const options = { skills: ['spot'], focus: 'upright-only' };
    const sets = [3, 4].map((day) =>
      playedRecord('shape-puzzles', { day, seed: `day ${day}`, options, choose: uprightOnly }),
    );
    await openWith(page, '#/progress', { players: [ana], runs: [...setsAt('shape-puzzles', 3), ...sets] });
    await page.locator('.skills-habit figure svg').first().scrollIntoViewIfNeeded();
  },
});
