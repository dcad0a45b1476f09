import type { Translated } from '../../../text/index.ts';
import type { AttemptWords } from './en/teacher.ts';
import type { GuardTyping, HeistTyping } from './en/terminal.ts';
import type { GuardWords } from './guard.ts';
import type { HeistWords } from './heist.ts';
import type { ChanceWords } from './puzzles/trail.ts';
import type { ReviewWords } from './review.ts';

/** Joins each language's sentences to the one function that chooses among them. */
function chosen<Sentences, Words>(
  chooser: () => Promise<{ choose(sentences: Sentences): Words }>,
  sentences: Translated<Sentences>,
): Translated<Words> {
  const join =
    (load: Translated<Sentences>['en']): Translated<Words>['en'] =>
    async () => {
      const [{ choose }, { words }] = await Promise.all([chooser(), load()]);
      return { words: (format) => choose(words(format)) };
    };
  return { en: join(sentences.en), es: join(sentences.es) };
}

export const heistText: Translated<HeistWords> = chosen(() => import('./heist.ts'), {
  en: () => import('./en/heist.ts'),
  es: () => import('./es/heist.ts'),
});
export const guardText: Translated<GuardWords> = chosen(() => import('./guard.ts'), {
  en: () => import('./en/guard.ts'),
  es: () => import('./es/guard.ts'),
});
export const reviewText: Translated<ReviewWords> = chosen(() => import('./review.ts'), {
  en: () => import('./en/review.ts'),
  es: () => import('./es/review.ts'),
});
export const heistTypingText: Translated<HeistTyping> = {
  en: async () => ({ words: (await import('./en/terminal.ts')).heist }),
  es: async () => ({ words: (await import('./es/terminal.ts')).heist }),
};
export const guardTypingText: Translated<GuardTyping> = {
  en: async () => ({ words: (await import('./en/terminal.ts')).guard }),
  es: async () => ({ words: (await import('./es/terminal.ts')).guard }),
};
export const attemptText: Translated<AttemptWords> = {
  en: () => import('./en/teacher.ts'),
  es: () => import('./es/teacher.ts'),
};
export const chanceText: Translated<ChanceWords> = {
  en: () => import('./en/puzzles.ts'),
  es: () => import('./es/puzzles.ts'),
};
