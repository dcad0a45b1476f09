import { statSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { gamesWith, trailIds } from '../../src/games/index.ts';
import { startGame } from './arcade.ts';

export const mostBytes: number = 120_000;

type Start = (page: Page) => Promise<void>;

const HEAVIEST_SKILLS = { 'shape-puzzles': 'find-all', 'number-puzzles': 'estimate', 'chance-puzzles': 'next-draw' };

const game =
  (id: string): Start =>
  async (page) => {
    await startGame(page, id);
    await page.locator('.play .primary, .who-lot').first().waitFor();
  };

const set =
  (id: string, options = {}): Start =>
  async (page) => {
    await startGame(page, id, { seed: 'weight', difficulty: 'easy', ...options });
    await page.locator('.puzzle-board > *').first().waitFor();
  };

/** The way to the first move of every game, and of each world's mixed set and heaviest skill. */
export const weighed: Record<string, Start> = Object.fromEntries([
  ...gamesWith('home').map((id) => [id, game(id)]),
  ...trailIds.flatMap((id) => [
    [`${id}, mixed`, set(id)],
    [`${id}, ${HEAVIEST_SKILLS[id]}`, set(id, { skills: HEAVIEST_SKILLS[id] })],
  ]),
]);

const gzipped = (name: string): number =>
  (statSync(`dist/web/${name}.gz`, { throwIfNoEntry: false }) ?? statSync(`dist/web/${name}`)).size;

/** Everything that the page asks for on the way, and its size in gzip. */
export async function weigh(page: Page, start: Start): Promise<{ urls: string[]; bytes: number }> {
  const asked: string[] = [];
  page.on('request', (request) => request.url().startsWith('http') && asked.push(request.url()));
  await start(page);
  await page.evaluate(() => document.fonts.ready);
  const urls = [...asked];
  return { urls, bytes: urls.reduce((sum, url) => sum + gzipped(new URL(url).pathname.slice(1) || 'index.html'), 0) };
}
