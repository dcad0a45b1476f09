import { atStep, button, expect, pauseToRead, saved, test } from './support/arcade.ts';
import { expectPlaced, middleOf, places, tree } from './support/geoboard-monkeys.ts';
import { ana, openWith } from './support/saves.ts';
import { answerTrees, treeSet } from './support/shape-trees.ts';

const open = (page, query) => openWith(page, `#/shape-puzzles?${query}`, { players: [ana], runs: [] });
const talk = (page) => page.locator('.puzzle-talk');
const at = (trees) => places(trees).map(([x, y]) => ({ x, y }));

test('a monkey is dragged to the wrong tree, tapped to another, and then shown the way', async ({ page }) => {
  const [{ right, mistaken }] = treeSet('monday', { skills: ['coordinates'], count: 1 });
  const [swapped, short, meant] = [mistaken['swapped-x-y'], mistaken['counted-from-one'], right].map(
    ([{ x, y }]) => `${x},${y}`,
  );
  await open(page, 'skills=coordinates&count=1&seed=monday');
  await button(page, 'Check').click();
  await expect(talk(page)).toHaveText('Place 1 more monkey.');

  const [home, target] = [await middleOf(page.locator('.gm-ready')), await middleOf(tree(page, swapped))];
  await page.mouse.move(home.x, home.y);
  await page.mouse.down();
  await page.mouse.move(target.x, target.y, { steps: 3 });
  await expect(page.locator('.gm-held')).toBeVisible();
  await expect(page.locator('.gm-held b, .gm-aim b').filter({ visible: true })).toHaveCount(0);
  await page.mouse.up();
  await pauseToRead(page);
  await button(page, 'Check').click();
  await expect(talk(page)).toContainText('The first number goes across.');

  await tree(page, short).click();
  await expectPlaced(page, short);
  await page.reload();
  await expectPlaced(page, short);
  await button(page, 'Check').click();
  await expect(talk(page)).toContainText('Count the jumps, not the trees.');
  await button(page, 'Show me').click();
  await expectPlaced(page, meant);
  await expect(talk(page)).toContainText('was hiding there!');
  await button(page, 'Finish').click();
  await atStep(page, 'ending');
});

test.describe(() => {
  test.use({ reducedMotion: 'reduce' });

  test('a hunt that is left early keeps its star and its finds', async ({ page }) => {
    await open(page, 'skills=find-all');
    await expect(tree(page, '1,1')).toBeFocused();
    // The last two arrows would leave the small board.
    for (const key of ['Enter', 'ArrowRight', 'Enter', 'ArrowUp', 'ArrowUp', 'ArrowRight', 'Enter'])
      await page.keyboard.press(key);
    await expectPlaced(page, '1,1 2,1 2,2');
    await button(page, 'Check').click();
    await expectPlaced(page, '');
    for (const [trees, said] of [
      ['0,0 1,0 0,1', 'That fits exactly on number 1.'],
      ['0,0 2,0 0,1', 'A new one!'],
      ['0,0 2,0 0,2', 'A new one!'],
    ]) {
      await answerTrees(page, at(trees));
      await expect(talk(page)).toContainText(said);
    }
    await expect(page.getByRole('img', { name: '1 star' })).toBeVisible();
    await saved(page);
    await page.getByRole('link', { name: 'Map' }).click();
    await page.getByRole('link', { name: /^Find them all, Easy, 1 star/ }).click();
    await expect(page.getByRole('list', { name: '3 of 8 found.' })).toBeVisible();
  });
});
