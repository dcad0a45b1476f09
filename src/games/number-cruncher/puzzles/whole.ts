import type { AnyAnswer } from '../../../play/puzzles/skill.ts';

/** Every answer in the yard is a whole number. One that is off the rail or the biscuit is wrong, and is not refused. */
export const isWhole = (_: unknown, answer: AnyAnswer): boolean =>
  Number.isSafeInteger(answer) && (answer as number) >= 0;
