import { gameIds } from '../../src/games/index.ts';
import { atStep } from '../support/arcade.ts';
import { ana, openPlaying, openWith, playedRecord } from '../support/saves.ts';
import { testScreens } from '../support/screens.ts';

const game = gameIds[1];

testScreens('the way in', {
  async initials(page) {
    await openWith(page, `#/${game}`, { players: [], runs: [] });
    await page.locator('.cover .primary').click();
    await atStep(page, 'initials');
  },
  async menu(page) {
    await openWith(page, `#/${game}`, { players: [ana], runs: [] });
    await atStep(page, 'difficulty');
  },
  async resume(page) {
    await openWith(page, `#/${game}?difficulty=hard`, { players: [ana], runs: [playedRecord(game, { moves: 1 })] });
    await atStep(page, 'resume');
  },
  async help(page) {
    await openPlaying(page, playedRecord(game, { moves: 1 }));
    await page.locator('.top-bar .round').last().click();
    await page.getByRole('dialog').waitFor();
  },
});
