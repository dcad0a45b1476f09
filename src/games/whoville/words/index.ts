import type { Translated } from '../../../text/index.ts';
import type { GuardWords } from './en/guard.ts';
import type { GuardTyping } from './en/guard-typing.ts';
import type { HeistWords } from './en/heist.ts';
import type { HeistTyping } from './en/heist-typing.ts';
import type { ReviewWords } from './en/review.ts';
import type { AttemptWords } from './en/teacher.ts';

export const heistText: Translated<HeistWords> = {
  en: () => import('./en/heist.ts'),
  es: () => import('./es/heist.ts'),
};
export const guardText: Translated<GuardWords> = {
  en: () => import('./en/guard.ts'),
  es: () => import('./es/guard.ts'),
};
export const reviewText: Translated<ReviewWords> = {
  en: () => import('./en/review.ts'),
  es: () => import('./es/review.ts'),
};
export const heistTypingText: Translated<HeistTyping> = {
  en: () => import('./en/heist-typing.ts'),
  es: () => import('./es/heist-typing.ts'),
};
export const guardTypingText: Translated<GuardTyping> = {
  en: () => import('./en/guard-typing.ts'),
  es: () => import('./es/guard-typing.ts'),
};
export const attemptText: Translated<AttemptWords> = {
  en: () => import('./en/teacher.ts'),
  es: () => import('./es/teacher.ts'),
};
