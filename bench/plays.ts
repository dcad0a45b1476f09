import type { Page } from '@playwright/test';
import { expect, type startGame } from '../e2e/support/arcade.ts';
import { expectCounts, tree } from '../e2e/support/geoboard-monkeys.ts';
import { house } from '../e2e/support/whoville.ts';
import { Session } from '../src/engine/session.ts';
import { numberCruncher } from '../src/games/number-cruncher/rules/game.ts';
import { middleOf } from '../src/games/number-cruncher/rules/halving.ts';
import { type GameId, gameOf } from '../src/games/rules.ts';
import { puzzlesOf, skillIn } from '../src/play/puzzles/set.ts';
import type { Hand } from './hand.ts';

/** A stretch of a game, on its busiest screen. It ends by checking that every press was taken. */
export interface Play {
  setup: Parameters<typeof startGame>[2];
  play(page: Page, hand: Hand): Promise<void>;
}

const LONGEST_SHOW_MS = 8000;
const TURNS = 4;
const PUZZLES = 2;

const digit = (page: Page, value: string) => page.locator('.nc-digit').getByText(value, { exact: true });

/** A rectangle, which costs a monkey, and then its mending into a square. */
const geoboard: Play = {
  setup: {},
  async play(page, hand) {
    const flight = { selector: '.gm-clearing[data-scene]', ms: LONGEST_SHOW_MS };
    for (const trees of ['1,1 9,1 9,7 1,7', '9,1 9,7 7,1 7,7']) {
      for (const place of trees.split(' ')) await hand.press(tree(page, place), '.gm-grid');
      await hand.press(page.locator('.gm-actions .primary'), '.gm-clearing', flight);
    }
    await expectCounts(page, 100, 11);
  },
};

/** Halves the first of Hard's seven tracks, on the keypad. No show holds the player up, so it watches the train move. */
const cruncher: Play = {
  setup: { seed: 'bench', difficulty: 'hard' },
  async play(page, hand) {
    const session = new Session(numberCruncher, 'bench', { difficulty: 'hard' });
    for (let turn = 0; turn < TURNS; turn++) {
      const value = middleOf(session.view);
      for (const each of String(value)) await hand.press(digit(page, each), '.nc-play');
      await hand.press(page.locator('.nc-keypad .primary'), '.nc-play', { selector: '.nc-play', ms: 600 });
      session.play({ type: 'guess', value });
    }
    await expect(page.locator('.nc-ruler')).toContainText(session.view.high.toLocaleString('en'));
  },
};

function whoville(seed: string, reached: RegExp): Play {
  return {
    setup: { seed, difficulty: 'hard' },
    async play(page, hand) {
      const show = { selector: '.who-play[data-scene]', ms: LONGEST_SHOW_MS };
      for (let turn = 1; turn <= TURNS; turn++) {
        await hand.press(house(page, turn), '.who-lot');
        await hand.press(page.locator('.who-move').first(), '.who-play', show);
      }
      await expect(page.locator('.status')).toContainText(reached);
    },
  };
}

/** Right answers to a set of one skill. */
function set(id: GameId, skill: string, give: (page: Page, hand: Hand, answer) => Promise<void>): Play {
  return {
    setup: { seed: 'bench', difficulty: 'hard', skills: skill },
    async play(page, hand) {
      const game = gameOf(id);
      const { options } = new Session(game, 'bench', { difficulty: 'hard', skills: [skill] });
      const main = page.locator('.puzzle-actions .primary');
      for (const puzzle of puzzlesOf(game, 'bench', options).slice(0, PUZZLES)) {
        await give(page, hand, skillIn(game.trail, skill).solve(puzzle));
        await hand.press(main, '.puzzle-board', { selector: '.puzzle[data-moving]', ms: LONGEST_SHOW_MS });
        await expect(page.locator('.puzzle-talk.glad')).toBeVisible();
        await hand.press(main, '.puzzle-board');
      }
    },
  };
}

export const plays: Record<GameId, Play> = {
  'geoboard-monkeys': geoboard,
  'number-cruncher': cruncher,
  'grinch-heist': whoville('s0', /Turn 5 of 10/),
  'whoville-guard': whoville('s1', /Round [3-5] of 10/),
  'shape-puzzles': set('shape-puzzles', 'mirror', async (page, hand, trees) => {
    for (const { x, y } of trees) await hand.press(tree(page, `${x},${y}`), '.gm-grid');
  }),
  'number-puzzles': set('number-puzzles', 'middle', async (page, hand, number) => {
    for (const each of String(number)) await hand.press(digit(page, each), '.puzzle');
  }),
  'chance-puzzles': set('chance-puzzles', 'next-draw', (page, hand, word) =>
    hand.press(page.locator(`[value="${word}"]`), '.puzzle-board'),
  ),
};
