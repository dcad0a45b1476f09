// Answers that pick some of six pictures.
import type { AnyAnswer } from '../../../play/puzzles/skill.ts';

export const CHOICES: number = 6;

export const keyOfChoice = (indexes: readonly number[]): string => [...indexes].sort().join();

/** Whether it picks one picture or more, each once. */
export function isChoice(answer: AnyAnswer): boolean {
  if (!Array.isArray(answer) || answer.length === 0 || new Set<unknown>(answer).size < answer.length) return false;
  return answer.every((index) => typeof index === 'number' && Number.isInteger(index) && index >= 0 && index < CHOICES);
}

export function indexesOf<Item>(items: readonly Item[], test: (item: Item, index: number) => boolean): number[] {
  return items.flatMap((item, index) => (test(item, index) ? index : []));
}

/** Each picture's letter, on the screen and on paper. */
export const letterOf = (index: number): string => 'ABCDEF'.charAt(index);

/** The one picture that shows what went wrong: the first that should not have been picked, or else the first left out. */
export function culpritOf(right: readonly number[], answer: readonly number[]): number | undefined {
  return [...answer].sort().find((index) => !right.includes(index)) ?? right.find((index) => !answer.includes(index));
}
