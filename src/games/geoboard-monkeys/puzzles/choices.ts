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

/** The pictures that show what went wrong: the first that should not have been picked, or else those left out. */
export function culpritsOf(right: readonly number[], answer: readonly number[], isNamed: boolean): number[] {
  const extra = answer.filter((index) => !right.includes(index)).sort();
  const missed = right.filter((index) => !answer.includes(index));
  return extra.length > 0 ? extra.slice(0, 1) : missed.slice(0, isNamed ? CHOICES : 1);
}
