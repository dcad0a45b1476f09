import type { Page } from '@playwright/test';

/** Sets any answer to any puzzle of the chance trail with the board's own controls, and leaves it unchecked. */
export async function giveChanceAnswer(page: Page, { skill }: { skill: string }, answer: unknown) {
  const board = page.locator(`[data-skill="${skill}"] .puzzle-board`);
  if (['likelihood', 'next-draw', 'better-sack'].includes(skill)) return board.locator(`[value="${answer}"]`).check();
  for (const [index, count] of [answer].flat().entries()) await board.getByRole('textbox').nth(index).fill(`${count}`);
}
