import { atStep, button, expect, pauseToRead, startGame, test } from './support/arcade.ts';
import { answerNumber, numberSet } from './support/number-puzzles.ts';

const SEED = 'yard';

/** Drags from one end of a line to a share of it. The line stops short of the picture's sides by `margin` of its height. */
async function dragAlong(page, margin, share) {
  const { x, y, width, height } = await page.locator('.np-stage').boundingBox();
  await page.mouse.move(x + margin * height, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + margin * height + share * (width - 2 * margin * height), y + height / 2);
  await page.mouse.up();
}

async function pressKeys(page, _, answer) {
  for (const digit of `${answer}`) await button(page.locator('.np-keys'), digit).click();
}

/** Each skill's right answer, given by moving and pressing things. */
const byHand = {
  'place-value': pressKeys,
  'number-line': pressKeys,
  estimate: (page, { from, to }, answer) => dragAlong(page, 48 / 300, (answer - from) / (to - from)),
  middle: (page, { high }, answer) => dragAlong(page, 34 / 300, answer / high),
  async mode(page, _, answer) {
    await button(page, 'Stack').click();
    await button(page, new RegExp(`^${answer}: a tower`)).click();
  },
};

test('a child plays a set of every number skill by hand, and is shown the one that they miss', async ({ page }) => {
  await startGame(page, 'number-puzzles', { seed: SEED, difficulty: 'easy' });
  const talk = page.locator('.puzzle-talk');
  const set = numberSet(SEED, {});
  const last = set.pop();
  expect(new Set(set.map(({ puzzle }) => puzzle.skill)).size).toBe(5);

  async function skipAndGoOn(mood) {
    await page.keyboard.press('x');
    await expect(talk).toHaveClass(mood);
    await pauseToRead(page);
    await page.locator('.puzzle-actions .primary').click();
  }

  for (const { puzzle, right } of set) {
    await page.locator(`[data-skill="${puzzle.skill}"] .np-stage`).waitFor();
    await pauseToRead(page);
    await byHand[puzzle.skill](page, puzzle, right);
    await button(page, 'Check').click();
    await skipAndGoOn(/glad/);
  }

  await pauseToRead(page);
  await answerNumber(page, last.puzzle, '2.5');
  await expect(talk).toContainText('whole number');
  await page.getByRole('textbox').fill('99,999');
  await button(page, 'Check').click();
  await page.keyboard.press('x');
  await expect(talk).toContainText('99,999');
  await pressKeys(page, last.puzzle, 0);
  // The key took the place of the wrong answer.
  await expect(page.getByRole('textbox')).toHaveValue('0');
  await button(page, 'Check').click();
  await skipAndGoOn(/puzzled/);
  await expect(page.getByRole('textbox')).toHaveValue(`${last.right}`);
  await skipAndGoOn(/glad/);
  await atStep(page, 'ending');
  await expect(page.locator('.cover-card')).toContainText('You did 5 of 6 by yourself.');
});
