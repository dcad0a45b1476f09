import type { Format } from '../../../text/format.ts';
import type { Figure, Length } from '../rules/figure.ts';
import type { HintStep } from '../rules/hint-steps.ts';
import type { Judgement } from '../rules/judge.ts';
import type { Goal } from '../rules/shapes.ts';
import type { FigureWords } from './en/figure.ts';
import { builtSentence, type Explanation, explanation, hintSentence, type Sentences } from './explanation.ts';

/** Everything said about a particular shape. A view serves as the `goal`: pass the one from before the move. */
export interface ShapeWords {
  explain(judgement: Judgement, goal: Goal): Explanation;
  hint(step: HintStep, goal: Goal): string;
  /** What any placement is: its name first, then its other families, its area and its perimeter. */
  describe(figure: Figure): string[];
  /** The marks drawn on a figure, in words: its sides, its parallel sides and its right angles. */
  marks(figure: Figure): string[];
  /** A length as drawn on the board, where a rounded one starts with ~. */
  lengthLabel(length: Length): string;
}

function description(say: Sentences, words: FigureWords, figure: Figure): string[] {
  const { outline, families, flat } = figure;
  if (families.length === 0) return [words.tooFew[outline.length] ?? say.inLine];
  return [
    builtSentence(say, figure),
    families.length > 1 && words.also(families.slice(1)),
    flat.length > 0 && say.flat(flat),
    words.area(figure),
    words.perimeter(figure),
    families.includes('parallelogram') && words.trapezoidNote,
  ].filter((line) => line !== false);
}

function markSentences(words: FigureWords, figure: Figure): string[] {
  const { sides, rightAngles } = figure;
  const groups = new Set(sides.flatMap(({ parallelGroup }) => parallelGroup ?? []));
  return [
    ...sides.map(words.side),
    ...[...groups].map((group) => words.parallel(sides.filter(({ parallelGroup }) => parallelGroup === group))),
    ...(rightAngles.length > 0 ? [words.rightAngles(figure)] : []),
  ];
}

export function shapeWordsFor(format: Format, say: Sentences, words: FigureWords): ShapeWords {
  return {
    explain: (judgement, goal) => explanation(say, judgement, goal),
    hint: (step, goal) => hintSentence(say, step, goal),
    describe: (figure) => description(say, words, figure),
    marks: (figure) => markSentences(words, figure),
    lengthLabel: ({ value, exact }) => `${exact ? '' : '~'}${format.number(value)}`,
  };
}
