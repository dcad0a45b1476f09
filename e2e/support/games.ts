import type { Page } from '@playwright/test';
import * as geoboard from './geoboard-monkeys.ts';
import * as cruncher from './number-cruncher.ts';
import * as whoville from './whoville.ts';

/** For each game, a legal first move. */
export const makeMove = {
  'geoboard-monkeys': (page: Page) => geoboard.build(page),
  'number-cruncher': (page: Page) => cruncher.makeGuess(page),
  'grinch-heist': whoville.sneakIntoQuietest,
  'whoville-guard': (page: Page) => whoville.keepWatch(page),
};
