import { gameIds } from '../src/games/index.ts';
import { atStep, expect, expectAccessible, test } from './support/arcade.ts';
import { ana, openWith, playedRecord } from './support/saves.ts';

test.use({ reducedMotion: 'reduce' });

const card = (page, name) => page.getByRole('listitem').filter({ has: page.getByRole('heading', { name }) });

test('a newcomer is offered every game and page, and Enter opens the first game', async ({ page }) => {
  await page.goto('./');
  await expect(page.getByRole('link', { name: /^Play/ })).toHaveCount(gameIds.length);
  const routes = await page.locator('main a').evaluateAll((links) => links.map((link) => link.hash.slice(2)));
  expect(routes).toEqual([...gameIds, 'scores', 'progress', 'explore', 'join', 'teach']);
  await expect(page.getByText('Best score')).toHaveCount(0);
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/#\/geoboard-monkeys$/);
});

test('a press on a poster opens its game', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('link', { name: 'Play NumberCruncher' }).waitFor();
  await card(page, 'NumberCruncher').click({ position: { x: 60, y: 60 } });
  await atStep(page, 'story');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('NumberCruncher');
});

test('each card has its best score, and Enter goes on with the game left last', async ({ page }) => {
  const won = playedRecord('number-cruncher', { options: { levels: 3 } });
  const runs = [
    won,
    playedRecord('number-cruncher', { moves: 1, day: 3 }),
    playedRecord('grinch-heist', { moves: 1, day: 1 }),
    playedRecord('whoville-guard', { moves: 1, day: 2 }),
  ];
  await openWith(page, '#/', { players: [ana], runs });
  await expect(card(page, 'NumberCruncher')).toContainText(`Best score ${won.score}`);
  await expect(card(page, 'Whoville').getByRole('link', { name: /^Continue/ })).toHaveCount(2);
  await expect(card(page, 'Geoboard Monkeys').getByRole('link')).toHaveText('Play');
  await expect(page.locator('.primary')).toHaveAccessibleName('Continue NumberCruncher');
  await page.emulateMedia({ forcedColors: 'active' });
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await atStep(page, 'play');
});

test('it fits every window, in both languages', async ({ page }) => {
  const runs = gameIds.map((game) => ({ ...playedRecord(game, { moves: 0 }), score: 123_450 }));
  await openWith(page, '#/', { players: [{ ...ana, initials: 'WWW' }], runs });
  const misfits = () =>
    [...document.querySelectorAll('main :is(a, h2, p, label)')].flatMap((part) => {
      const box = part.getBoundingClientRect();
      const frame = (part.closest('li') ?? document.querySelector('main')).getBoundingClientRect();
      const words = new Range();
      words.selectNodeContents(part.querySelector('span') ?? part);
      const isInside =
        box.left >= frame.left && box.right <= frame.right && box.top >= frame.top && box.bottom <= frame.bottom;
      const fits = isInside && box.bottom <= innerHeight && words.getBoundingClientRect().right <= box.right + 0.5;
      return box.width === 0 || fits ? [] : [part.textContent];
    });
  for (const [language, button] of [
    ['English', 'Continue NumberCruncher'],
    ['Español', 'Seguir: NumberCruncher'],
  ]) {
    await page.getByRole('radio', { name: language }).check();
    await page.getByRole('link', { name: button }).waitFor();
    await page.mouse.move(0, 0);
    for (const size of ['1920x1080', '1366x650', '1024x768', '844x390', '683x325', '568x320', '390x844', '320x568']) {
      const [width, height] = size.split('x').map(Number);
      await page.setViewportSize({ width, height });
      expect(await page.evaluate(misfits), `${language} at ${size}`).toEqual([]);
    }
  }
  await expectAccessible(page);
});

test('among 2,000 stored runs it reads only the best', async ({ page }) => {
  const run = playedRecord('number-cruncher', { options: { levels: 3 } });
  const runs = Array.from({ length: 2000 }, (_, score) => ({ ...run, id: `run ${score}`, score }));
  await page.addInitScript(() => {
    const { get } = Object.getOwnPropertyDescriptor(IDBRequest.prototype, 'result');
    window.runsRead = new Set();
    Object.defineProperty(IDBRequest.prototype, 'result', {
      get() {
        const result = get.call(this);
        for (const value of [result?.value ?? result].flat()) if (value?.run) window.runsRead.add(value.id);
        return result;
      },
    });
  });
  await openWith(page, '#/', { players: [ana], runs });
  await expect(card(page, 'NumberCruncher')).toContainText('Best score 1,999');
  expect(await page.evaluate(() => [...window.runsRead])).toEqual(['run 1999']);
});
