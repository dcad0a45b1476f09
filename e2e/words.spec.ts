import { gamesWith } from '../src/games/index.ts';
import { atStep, expect, test } from './support/arcade.ts';
import { openWith } from './support/saves.ts';

test.use({ reducedMotion: 'reduce' });

/** Runs in the page. A number is no word, and neither is what only a screen reader is told. */
function wordsOnShow() {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const words = [];
  while (texts.nextNode()) {
    const { parentElement: holder, textContent } = texts.currentNode;
    if (holder.checkVisibility() && !holder.closest('.sr-only')) words.push(...textContent.split(/\s+/));
  }
  return words.filter((word) => /\p{L}/u.test(word));
}

test('each game shows at most 70 words from its address to its first move', async ({ page }) => {
  for (const game of gamesWith('home')) {
    const words = [];
    await openWith(page, `#/${game}`, { players: [], runs: [] });
    for (const step of ['story', 'initials', 'difficulty', 'play'] as const) {
      await atStep(page, step);
      await page
        .locator(step === 'play' ? '.play button' : '.cover .hero')
        .first()
        .waitFor({ state: 'attached' });
      words.push(...(await page.evaluate(wordsOnShow)));
      if (step === 'initials') await page.keyboard.type('AB');
      if (step !== 'play') await page.keyboard.press('Enter');
    }
    console.log(`${game}: ${words.length} words`);
    expect.soft(words.length, words.join(' ')).toBeLessThanOrEqual(70);
  }
});
