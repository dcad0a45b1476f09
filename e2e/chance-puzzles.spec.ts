import { Session } from '../src/engine/session.ts';
import { chancePuzzles } from '../src/games/whoville/puzzles/game.ts';
import { puzzlesOf, skillIn } from '../src/play/puzzles/set.ts';
import { atStep, button, expect, pauseToRead, startGame, test } from './support/arcade.ts';

const SEED = 'snow';

async function middleOf(part): Promise<[number, number]> {
  const { x, y, width, height } = await part.boundingBox();
  return [x + width / 2, y + height / 2];
}

async function drag(page, parts) {
  await page.mouse.move(...(await middleOf(parts[0])));
  await page.mouse.down();
  for (const part of parts.slice(1)) await page.mouse.move(...(await middleOf(part)));
  await page.mouse.up();
}

const things = (page) => page.locator('.odds-scene .odds-thing').all();

/** Each skill's right answer, given by moving and pressing things. */
const byHand = {
  likelihood: (page, word) => drag(page, [page.locator('.odds-scene .odds-sack'), page.locator(`[value="${word}"]`)]),
  async 'count-the-chance'(page, chance) {
    for (const [field, count] of chance.entries()) {
      await page.getByRole('textbox').nth(field).click();
      for (const thing of (await things(page)).slice(0, count)) await thing.click();
      await expect(page.locator('.odds-counted')).toHaveCount(count);
    }
  },
  'better-sack': (page, index) => page.getByRole('radio').nth(index).click(),
  'paint-the-wheel': async (page, count) => drag(page, (await things(page)).slice(0, count)),
  'next-draw': (page, word) => page.locator(`[value="${word}"]`).click(),
  async predict(page, count) {
    for (let step = 0; step < count; step++) await page.getByRole('slider').press('ArrowRight');
  },
};

test('a child plays a set of every chance skill by hand, and the thief really draws', async ({ page }) => {
  await startGame(page, 'chance-puzzles', { seed: SEED, difficulty: 'easy' });
  const talk = page.locator('.puzzle-talk');

  for (const puzzle of puzzlesOf(chancePuzzles, SEED, new Session(chancePuzzles, SEED, {}).options)) {
    await page.locator(`[data-skill="${puzzle.skill}"] .odds`).waitFor();
    await pauseToRead(page);
    const isWatched = puzzle.skill === 'count-the-chance';
    if (isWatched) {
      await page.keyboard.type('1/0');
      await page.keyboard.press('Enter');
      await expect(talk).toHaveText('A chance cannot be out of 0.');
      for (const field of await page.getByRole('textbox').all()) await field.clear();
    }
    if (puzzle.skill === 'predict') {
      await page.keyboard.type('0');
      await page.keyboard.press('Enter');
      // One key skips the show, and the next takes the place of the wrong answer.
      await page.keyboard.press('x');
      await expect(talk).toHaveClass(/puzzled/);
      await page.keyboard.type('1');
      await expect(page.getByRole('textbox')).toHaveValue('1');
      await page.getByRole('textbox').clear();
    }
    await byHand[puzzle.skill](page, skillIn(chancePuzzles.trail, puzzle.skill).solve(puzzle));
    await button(page, 'Check').click();
    if (isWatched) {
      await expect(page.locator('.odds-counts')).toContainText('200 real');
      const counts = await page.locator('.odds-counts > b').allTextContents();
      expect(Number(counts[0]) + Number(counts[1])).toBe(200);
    } else await page.keyboard.press('x');
    await expect(talk).toHaveClass(/glad/);
    await pauseToRead(page);
    await page.locator('.puzzle-actions .primary').click();
  }
  await atStep(page, 'ending');
  await expect(page.locator('.cover-card')).toContainText('You did 5 of 6 by yourself.');
});
