import { gameIds } from '../src/games/index.ts';
import { expect, expectAccessible, test } from './support/arcade.ts';
import { ana, openEnding, openWith, playedRecord } from './support/saves.ts';

// 1366 × 650 at 200%, in the longer language. The games' own specs cover their play at this size.
test.use({ viewport: { width: 683, height: 325 }, locale: 'es', reducedMotion: 'reduce' });

/** No axe finding, no sideways scroll, and each stop of the Tab key is on the screen with nothing over it. */
async function expectUsable(page, ready) {
  await expect(page.locator(ready).first()).toBeVisible();
  await expectAccessible(page);
  const overflows = await page
    .locator('.cover-card, .sheet, .teach, .dialog-body')
    .evaluateAll((all) => all.map((box) => box.scrollWidth - box.clientWidth));
  expect(Math.max(...overflows)).toBe(0);
  const stops = await page.evaluateHandle(() => new Set());
  const lookAtFocus = (seen) => {
    const focused = document.activeElement;
    if (focused === document.body) return 'outside';
    if (seen.has(focused)) return 'again';
    seen.add(focused);
    const control = focused.labels?.[0] ?? focused;
    const { left, top, right, bottom } = control.getBoundingClientRect();
    const middle = (from, to, size) => (Math.max(from, 0) + Math.min(to, size)) / 2;
    const hit = document.elementFromPoint(middle(left, right, innerWidth), middle(top, bottom, innerHeight));
    return control.contains(hit) ? 'seen' : `hidden: ${control.outerHTML.slice(0, 200)}`;
  };
  for (let found = ''; found !== 'again'; ) {
    await page.keyboard.press('Tab');
    found = await stops.evaluate(lookAtFocus);
    expect(found).not.toMatch(/^hidden/);
  }
}

test('the cards before a game, and the help, work at 200% zoom', async ({ page }) => {
  await page.goto('./#/grinch-heist');
  await expectUsable(page, '[data-step="story"]');
  await page.locator('.cover .primary').click();
  await expectUsable(page, '[data-step="initials"]');
  await page.locator('.initials-field input').fill('AB');
  await page.locator('.initials-field input').press('Enter');
  await expectUsable(page, '[data-step="difficulty"]');
  await page.getByRole('button', { name: 'Ayuda' }).click();
  await expectUsable(page, 'dialog');
});

test('the players, the scores, the progress and the teacher’s start work at 200% zoom', async ({ page }) => {
  await openWith(page, '#/progress', { players: [ana], runs: gameIds.map((game) => playedRecord(game)) });
  await expectUsable(page, '.game-section');
  await page.goto('./#/scores');
  await expectUsable(page, '.sheet');
  await page.goto('./#/teach');
  await expectUsable(page, '.teach');
  await page.goto('./#/');
  await page.locator('.player-chip').click();
  await expectUsable(page, 'dialog');
});

for (const game of gameIds) {
  test(`the ending of ${game} works at 200% zoom`, async ({ page }) => {
    await openEnding(page, playedRecord(game));
    await expectUsable(page, '.ending-panel > *');
  });
}
