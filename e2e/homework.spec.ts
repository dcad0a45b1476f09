import { MAX_PASTE } from '../src/classroom/hand-in/pile.ts';
import { atStep, test as base, button, expect, pauseToRead, pinSeeds, saved, startGame } from './support/arcade.ts';
import { openTab } from './support/classroom.ts';
import { handedIn } from './support/homework.ts';
import { startHost } from './support/host.ts';
import { answerNumber, numberSet } from './support/number-puzzles.ts';
import { stored } from './support/saves.ts';

const test = base.extend<{ host: Awaited<ReturnType<typeof startHost>> }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async host({}, use) {
    const host = await startHost();
    await use(host);
    host.stop();
  },
});
test.use({ reducedMotion: 'reduce' });

test('homework is set, done, handed in and discussed on a plain web host', async ({ page, host }) => {
  await pinSeeds(page);
  await page.goto(`${host.url}#/teach`);
  await page.getByRole('radio', { name: 'Number trail' }).check();
  await page.getByRole('checkbox', { name: 'Halfway' }).check();
  await page.getByRole('checkbox', { name: 'Place value' }).uncheck();
  const assigned = await page.getByLabel('Link for pupils').inputValue();
  const asked = Object.fromEntries(new URLSearchParams(assigned.split('?')[1]));
  const options = { skills: ['middle'], difficulty: 'easy', count: 6 };
  const task = { game: 'number-puzzles', seed: asked.seed, options };
  const set = numberSet(task.seed, options);

  await test.step('the projector plays it, and keeps nothing', async () => {
    const settings = () => page.evaluate(() => JSON.stringify(localStorage));
    const before = await settings();
    await page.getByRole('link', { name: 'Try it' }).click();
    await answerNumber(page, set[0].puzzle, set[0].right);
    await expect(page.locator('.puzzle-talk.glad')).toBeVisible();
    expect(await settings()).toBe(before);
    await page.reload();
    await expect(page.locator('.puzzle-prompt')).toContainText(`${set[0].puzzle.low} and ${set[0].puzzle.high}`);
  });

  const [own, again] = await test.step('a child does it, and finds the link again on the map', async () => {
    await startGame(page, task.game, { ...asked, site: host.url, initials: 'QZ' });
    for (const { puzzle, right } of set) {
      await answerNumber(page, puzzle, right);
      await page.locator('.puzzle:not([data-moving]) .puzzle-talk.glad').waitFor();
      await pauseToRead(page);
      await page.keyboard.press('Enter');
    }
    await atStep(page, 'ending');
    await button(page, 'Hand in').click();
    const link = await page.getByLabel('Your link to hand in').inputValue();
    await page.goto(`${host.url}#/${task.game}`);
    await page.locator('.trail').getByRole('button', { name: 'Hand in' }).click();
    return [link, await page.getByLabel('Your link to hand in').inputValue()];
  });

  await test.step('she pastes her mail', async () => {
    const [wrong, cut, edited] = ['XK', 'CU', 'ED'].map(
      (initials) => host.url + handedIn(initials, task, 'half-of-top'),
    );
    const mail = [
      `Here is mine (${own}).\n> Please do ${assigned}`,
      wrong.replace(/.{50}/g, '$&\n> '),
      `https://mail.example/?to=${encodeURIComponent(again)}`,
      cut.slice(0, -30),
      edited.replace('/ED/', '/EF/'),
      host.url + handedIn('OT', { ...task, seed: 'last week' }),
    ];
    await page.goto(`${host.url}#/teach/homework`);
    const box = page.getByRole('textbox', { name: 'Hand-in links' });
    await box.evaluate((field, length) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text', 'x'.repeat(length));
      field.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
    }, MAX_PASTE + 1);
    await expect(page.locator('form').getByRole('alert')).toContainText('over 5,000,000 characters');
    await box.fill(mail.join('\nSent from my phone\n'));
    await button(page, 'Read the links').click();
    await expect(page.locator('tbody tr')).toHaveText(['QZ6 of 6 alone', /^XK[0-4] of 6 alone$/]);
    await expect(page.locator('.homework-skipped li')).toHaveText([
      /^Link 2: Not a hand-in link/,
      /^Link 4 \(QZ\): Repeated/,
      /^Link 5 \(CU\): Cut off/,
      /^Link 6 \(EF\): Changed/,
      /^Link 7 \(OT\): For another task/,
    ]);
  });

  await openTab(page, 'Skills');
  await expect(page.locator('tbody tr')).toHaveText([/^QZ.*Secure/, /^XK.*Not yet/]);

  await openTab(page, 'Wall');
  const place = set.findIndex(({ mistaken, right }) => (mistaken['half-of-top'] ?? right) !== right);
  await page.getByRole('radio', { name: `${place + 1}` }).check();
  await expect(page.locator('.wall-count')).toHaveText(['1 of 2 pupils', '1 of 2 pupils']);
  expect(await page.locator('body').innerHTML()).not.toMatch(/\b(QZ|XK)\b/);
  await button(page, `Pin: ${set[place].right}`).click();
  await button(page, 'Show marks').click();
  await expect(page.locator('.wall-verdict')).toHaveCount(0);
  await button(page, 'Show verdict: W').click();
  await expect(page.locator('.wall-verdict')).toHaveText('Right');
  expect(host.missed.filter((path) => !path.endsWith('api/health'))).toEqual([]);
});

test('a link with no seed is handed in after a second try, a reload and a visit to the map', async ({ page }) => {
  const field = page.getByRole('textbox', { name: 'Your number' });
  await startGame(page, 'number-puzzles', { skills: 'middle', difficulty: 'easy', count: 1 });
  const [{ run }] = (await stored(page)).runs;
  const [{ puzzle, right }] = numberSet(run.seed, run.options);
  await answerNumber(page, puzzle, right + 1);
  await saved(page);
  await page.getByRole('link', { name: 'Home' }).click();
  await page.getByRole('link', { name: /^Puzzles: Numbers/ }).click();
  await page.getByRole('link', { name: /^Keep going/ }).click();
  await atStep(page, 'play');
  await page.reload();

  // The new answer takes the place of the wrong one.
  await expect(field).toHaveValue(`${right + 1}`);
  for (const digit of `${right}`) await page.locator('.nc-digit', { hasText: digit }).click();
  await expect(field).toHaveValue(`${right}`);
  await button(page, 'Check').click();
  await page.locator('.puzzle:not([data-moving]) .puzzle-talk.glad').waitFor();
  await pauseToRead(page);
  await page.locator('.puzzle-actions .primary').click();
  await expect(button(page, 'Hand in')).toBeVisible();
  await page.getByRole('link', { name: 'Map' }).click();
  await expect(page.locator('.trail').getByRole('button', { name: 'Hand in' })).toBeVisible();
});
