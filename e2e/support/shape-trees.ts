// The shape puzzles that are answered with monkeys on trees.
import type { Page } from '@playwright/test';
import { Session } from '../../src/engine/session.ts';
import { shapePuzzles } from '../../src/games/geoboard-monkeys/puzzles/game.ts';
import type { Point } from '../../src/games/geoboard-monkeys/rules/board.ts';
import { puzzlesOf, skillIn } from '../../src/play/puzzles/set.ts';
import { drawn, expect } from './arcade.ts';
import { tree } from './geoboard-monkeys.ts';

/** The puzzles of a seeded set, each with its right answer and the answer of each mistake. */
export function treeSet(seed: string, options: object) {
  return puzzlesOf(shapePuzzles, seed, new Session(shapePuzzles, seed, options).options).map((puzzle) => {
    const skill = skillIn(shapePuzzles.trail, puzzle.skill);
    return {
      puzzle,
      right: skill.solve(puzzle) as Point[],
      mistaken: skill.mistaken(puzzle) as Record<string, Point[]>,
    };
  });
}

/** Sends the free monkeys home, and presses the answer's trees in order. */
async function placeOnTrees(page: Page, answer: readonly Point[]): Promise<void> {
  await expect(page.locator('.puzzle:not([data-moving]) .gm-grid')).toBeVisible();
  const holding = (ending: RegExp) =>
    page
      .getByRole('button', { name: ending })
      .evaluateAll((all) => all.map(({ dataset }) => `${dataset.x},${dataset.y}`));
  const pinned = await holding(/(pinned monkey|mono fijo)$/);
  const wanted = answer.map(({ x, y }) => `${x},${y}`).filter((place) => !pinned.includes(place));
  for (const place of [...(await holding(/(a monkey|un mono)$/)), ...wanted]) {
    // A monkey reaches over the corner of its neighbor's tree, but never over the middle.
    await tree(page, place).click({ force: true });
  }
}

export async function answerTrees(page: Page, answer: readonly Point[]): Promise<void> {
  await placeOnTrees(page, answer);
  await page.locator('.puzzle-actions .primary').click();
  await drawn(page);
}
