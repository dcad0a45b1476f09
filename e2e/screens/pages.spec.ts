import { gamesWith } from '../../src/games/index.ts';
import { writeBackup } from '../../src/players/backup.ts';
import { expect } from '../support/arcade.ts';
import { ana, backupFile, ben, openWith, playedRecord, restore } from '../support/saves.ts';
import { testScreens } from '../support/screens.ts';

const players = [{ ...ana, initials: 'WWW' }, ben];
const begun = gamesWith('home').map((game) => ({ ...playedRecord(game, { moves: 1 }), score: 123_450 }));

/** Runs in the page: the words and buttons that spill out of their card. */
function spills() {
  return [...document.querySelectorAll('.game-card :is(a, h2, p)')].flatMap((part) => {
    const [box, card] = [part, part.closest('li')].map((each) => each.getBoundingClientRect());
    const words = new Range();
    words.selectNodeContents(part.querySelector('span') ?? part);
    const isInside =
      box.left >= card.left && box.right <= card.right && box.top >= card.top && box.bottom <= card.bottom;
    return box.width === 0 || (isInside && words.getBoundingClientRect().right <= box.right + 0.5)
      ? []
      : part.textContent;
  });
}

function home(prepare) {
  return {
    async open(page) {
      await page.mouse.move(0, 0);
      await openWith(page, '#/', { players, runs: begun });
      await page.locator('.home-offer').waitFor();
      await prepare(page);
    },
    check: async (page) => expect.soft(await page.evaluate(spills), `${page.viewportSize().width}`).toEqual([]),
  };
}

const closeOffer = (page) => page.locator('.home-offer .round').click();

async function openPlayers(page) {
  await openWith(page, '#/', { players, runs: [] });
  await page.locator('.player-chip').click();
}

function sheet(route, ready) {
  return {
    async open(page) {
      const runs = gamesWith('home').map((game) => playedRecord(game, { moves: 12 }));
      const ties = Array.from({ length: 5 }, (_, id) => ({ ...runs[0], id: String(id) }));
      await openWith(page, route, { players, runs: [...runs, ...ties] });
      await expect(page.locator(ready)).toHaveCount(gamesWith('home').length);
    },
    tabs: true,
  };
}

testScreens('the shared pages', {
  home: { ...home(closeOffer), sizes: ['1920x1080', '844x390', '568x320'] },
  'home with its offer': home(() => {}),
  'home with five cards': home(async (page) => {
    await closeOffer(page);
    await page
      .locator('.home-cards')
      .evaluate((list) => list.append(...[...list.children].slice(0, 2).map((card) => card.cloneNode(true))));
  }),
  players: {
    async open(page) {
      await openPlayers(page);
      await restore(
        page,
        backupFile(writeBackup({ players: [{ ...ben, id: 'twin' }], runs: [{ ...begun[0], player: 'twin' }] })),
      );
      await page.locator('.backup fieldset').waitFor();
    },
    tabs: true,
  },
  async 'player form'(page) {
    await openPlayers(page);
    await page.locator('.player-tiles .round').first().click();
  },
  scores: sheet('#/scores', '.podiums'),
  progress: sheet('#/progress', '.progress-skill'),
  async 'empty progress'(page) {
    await openWith(page, '#/progress', { players: [], runs: [] });
    await page.locator('.progress-banner').waitFor();
  },
});
