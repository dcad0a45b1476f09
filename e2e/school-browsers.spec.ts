import { atStep, expect, saved, startGame, test } from './support/arcade.ts';
import { makeMove } from './support/games.ts';
import { startHost } from './support/host.ts';

test.use({ reducedMotion: 'reduce' });

test('a browser below the floor gets a message in both languages, and no game', async ({ page }) => {
  await page.addInitScript(() => {
    CSS.supports = () => false;
  });
  await page.goto('./#/geoboard-monkeys');
  await expect(page.locator('p:visible')).toHaveText([/too old/, /demasiado antiguo/]);
  await expect(page.locator('#arcade')).toHaveCount(0);
});

/** Does as a browser's translator does: swaps each run of text for `font` elements, and goes on doing so. */
function translate() {
  function swap() {
    const walker = document.createTreeWalker(document.getElementById('arcade'), NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter(({ data, parentElement }) => data.trim() && !parentElement.closest('font, svg'))) {
      const outer = document.createElement('font');
      outer.append(Object.assign(document.createElement('font'), { textContent: text.data }));
      text.before(outer);
      text.remove();
    }
  }
  swap();
  new MutationObserver(() => setTimeout(swap)).observe(document.body, { childList: true, subtree: true });
}

for (const game of ['grinch-heist', 'number-cruncher']) {
  test(`a translated ${game} shows what an untranslated one does`, async ({ page, browser }) => {
    const plain = await browser.newPage({ reducedMotion: 'reduce' });
    const words = (each) => each.locator('.top-bar h1, .status, main').allTextContents();
    for (const each of [page, plain]) await startGame(each, game, { seed: 'tuesday' });
    const before = await words(plain);
    await page.evaluate(translate);
    const title = await page.locator('h1 > font').elementHandle();
    for (const each of [page, plain]) {
      await makeMove[game](each);
      await saved(each);
    }
    await expect.poll(() => words(plain)).not.toEqual(before);
    await expect(async () => expect(await words(page)).toEqual(await words(plain))).toPass();
    // What has not changed keeps its translation.
    expect(await title.evaluate((font) => font.isConnected)).toBe(true);
    await plain.close();
  });
}

test.describe('in a frame', () => {
  let host: Awaited<ReturnType<typeof startHost>>;
  test.beforeAll(async () => {
    host = await startHost();
  });
  test.afterAll(() => host.stop());

  async function frameOn(page, attributes = '') {
    await page.goto(new URL('/other/', host.url).href.replace('localhost', '127.0.0.1'));
    await page.setContent(`<input autofocus><iframe width="1200" height="600" ${attributes}></iframe>`);
    await page.locator('input').focus();
    await page.locator('iframe').evaluate((frame, src) => Object.assign(frame, { src }), `${host.url}#/grinch-heist`);
    return page.frameLocator('iframe');
  }

  test('the arcade leaves the focus with the page around it, until it is pressed', async ({ page }) => {
    const frame = await frameOn(page);
    await atStep(frame, 'story');
    await page.keyboard.type('a');
    // A script's click opens a dialog as a teacher's pause would, with no press.
    await frame.getByRole('button', { name: 'Help' }).dispatchEvent('click');
    await expect(frame.getByRole('dialog')).toBeVisible();
    await page.keyboard.type('b');
    await expect(page.locator('input')).toHaveValue('ab');

    await frame.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
    await frame.locator('.primary').click();
    await atStep(frame, 'initials');
    await expect(frame.locator('.initials-field input')).toBeFocused();
  });

  for (const sandbox of ['sandbox', 'sandbox="allow-scripts"']) {
    test(`${sandbox} gets a message in both languages`, async ({ context }) => {
      // Not the `page` fixture, which fails on any error.
      const frame = await frameOn(await context.newPage(), sandbox);
      await expect(frame.locator('p:visible')).toHaveText([/cannot start/, /no puede empezar/]);
    });
  }
});
