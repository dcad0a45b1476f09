import type { Translated } from '../../../text/index.ts';
import type { CruncherWords } from './choices.ts';
import type { AttemptWords } from './en/teacher.ts';
import type { CruncherTyping } from './en/typing.ts';
import type { NumberWords } from './puzzles/trail.ts';

export const cruncherText: Translated<CruncherWords> = {
  en: () => import('./en/game.ts'),
  es: () => import('./es/game.ts'),
};
export const typingText: Translated<CruncherTyping> = {
  en: () => import('./en/typing.ts'),
  es: () => import('./es/typing.ts'),
};
export const attemptText: Translated<AttemptWords> = {
  en: () => import('./en/teacher.ts'),
  es: () => import('./es/teacher.ts'),
};
export const numberText: Translated<NumberWords> = {
  en: () => import('./en/puzzles.ts'),
  es: () => import('./es/puzzles.ts'),
};
