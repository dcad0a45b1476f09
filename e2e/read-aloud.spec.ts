import { atStep, expect, startGame, test } from './support/arcade.ts';

test.use({ reducedMotion: 'reduce' });

/** Headless browsers have no voices, so the page is given some that write down what they are asked to say. */
function giveVoices(voices) {
  window.said = [];
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  const speak = ({ text }) => window.said.push(text);
  Object.defineProperty(window, 'speechSynthesis', { value: { getVoices: () => voices, cancel() {}, speak } });
}

const button = (page, name) => page.getByRole('button', { name });

test('once on, it reads each card, verdict and dialog once, and is remembered for that player', async ({ page }) => {
  await page.addInitScript(giveVoices, [{ name: 'local', lang: 'en-GB', localService: true }]);
  const toggle = button(page, 'Read aloud');
  /** All that has been said since it was last asked, once that includes these words. */
  async function heard(words) {
    await expect.poll(() => page.evaluate(() => window.said.join('\n'))).toMatch(words);
    return page.evaluate(() => window.said.splice(0));
  }

  await page.goto('./#/geoboard-monkeys');
  await toggle.click();
  await heard(/^Geoboard Monkeys\n./);
  await page.locator('.primary').focus();
  await startGame(page, 'geoboard-monkeys');
  await heard(/Build a square/);

  await page.reload();
  await expect(toggle).toHaveAttribute('aria-pressed', 'true');
  await heard(/Build a square/);
  for (const tree of ['2, 2', '6, 2', '6, 4', '2, 4']) await button(page, `Tree ${tree}`).click();
  await heard(/6, 4/);
  await button(page, 'Generate forcefield').click();
  const verdict = await heard(/rectangle/);
  await button(page, 'Help').click();
  const help = await heard(/How to play/);
  const told = [...verdict, ...help].filter((line) => /rectangle/.test(line));
  expect(told).toEqual([...new Set(told)]);
  await page.keyboard.press('Escape');

  await page.evaluate(() => localStorage.removeItem('recess-arcade:player'));
  await page.reload();
  await startGame(page, 'geoboard-monkeys', { initials: 'CD' });
  await expect(toggle).toHaveAttribute('aria-pressed', 'false');
  expect(await page.evaluate(() => window.said)).toEqual([]);
});

test('without a voice on the device there is no button to read aloud', async ({ page }) => {
  await page.addInitScript(giveVoices, [{ name: 'remote', lang: 'en-US', localService: false }]);
  await page.goto('./#/geoboard-monkeys');
  await atStep(page, 'story');
  await expect(button(page, 'Read aloud')).toHaveCount(0);
});
