import type { SetWords } from '../../../../text/en/set.ts';
import type { Format } from '../../../../text/format.ts';
import type { TrailWords } from '../../../../text/trail-words.ts';
import type { TypedProblem } from '../../../../text/typed-number.ts';
import type { NumberTypes } from '../../puzzles/game.ts';
import { type EstimateSentences, estimateWords } from './estimate.ts';
import { type MiddleSentences, middleWords } from './middle.ts';
import { type ModeSentences, modeWords } from './mode.ts';
import { type NumberLineSentences, numberLineWords } from './number-line.ts';
import { type PlaceValueSentences, placeValueWords } from './place-value.ts';

interface Sentences extends Pick<TrailWords, 'name' | 'reward'> {
  keypad: Record<'label' | 'field' | 'erase', string>;
  typed: Record<TypedProblem | 'too-big', string>;
  placeValue: PlaceValueSentences;
  numberLine: NumberLineSentences;
  estimate: EstimateSentences;
  middle: MiddleSentences;
  mode: ModeSentences;
}

export type NumberWords = TrailWords<NumberTypes> & Sentences & Pick<Format, 'number'>;

/** One language's catalogue, from its sentences. */
export function trailWords(format: Format, shared: SetWords, say: Sentences): NumberWords {
  const { placeValue, numberLine, estimate, middle, mode } = say;
  const mistakes = { ...placeValue.mistakes, ...numberLine.mistakes, ...middle.mistakes, ...mode.mistakes };
  return {
    ...shared,
    ...say,
    number: (value) => format.number(value),
    skills: {
      'place-value': placeValueWords(placeValue, format),
      'number-line': numberLineWords(numberLine, format),
      estimate: estimateWords(estimate, format),
      middle: middleWords(middle, format),
      mode: modeWords(mode, format),
    },
    mistakes: { ...mistakes, other: shared.set.other },
    habits: Object.fromEntries(Object.entries(mistakes).map(([id, { habit }]) => [id, habit])),
  };
}
