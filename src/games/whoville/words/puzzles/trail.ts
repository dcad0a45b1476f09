import type { SetWords } from '../../../../text/en/set.ts';
import type { TrailWords } from '../../../../text/trail-words.ts';
import type { ChanceTypes } from '../../puzzles/game.ts';
import type { TrailSentences } from '../en/puzzles.ts';
import { betterSackWords } from './better-sack.ts';
import { countWords } from './count-the-chance.ts';
import { likelihoodWords } from './likelihood.ts';
import { nextDrawWords } from './next-draw.ts';
import { paintWords } from './paint-the-wheel.ts';
import { predictWords } from './predict.ts';

export interface ChanceWords extends TrailWords<ChanceTypes> {
  /** Each skill's own sentences, for the labels on its board. */
  say: TrailSentences;
}

/** Joins one language's sentences to the code that chooses among them. */
export function trailWords(shared: SetWords, say: TrailSentences): ChanceWords {
  const { likelihood, count, betterSack, paint, nextDraw, predict } = say;
  return {
    ...shared,
    name: say.name,
    reward: say.reward,
    say,
    skills: {
      likelihood: likelihoodWords(say),
      'count-the-chance': countWords(say),
      'better-sack': betterSackWords(say),
      'paint-the-wheel': paintWords(say),
      'next-draw': nextDrawWords(say),
      predict: predictWords(say),
    },
    habits: {
      ...say.habits,
      ...likelihood.habits,
      ...count.habits,
      ...betterSack.habits,
      ...paint.habits,
      ...nextDraw.habits,
      ...predict.habits,
    },
    mistakes: {
      ...say.mistakes,
      ...likelihood.mistakes,
      ...count.mistakes,
      ...betterSack.mistakes,
      ...paint.mistakes,
      ...nextDraw.mistakes,
      ...predict.mistakes,
      other: shared.set.other,
    },
  };
}
