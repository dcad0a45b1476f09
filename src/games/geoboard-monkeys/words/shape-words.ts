import type { Result } from '../../../engine/session.ts';
import type { Format } from '../../../text/format.ts';
import type { Figure, Length } from '../rules/figure.ts';
import type { HintStep } from '../rules/hint-steps.ts';
import type { Judgement } from '../rules/judge.ts';
import { cornerCounts, type Goal, type Shape, shapes } from '../rules/shapes.ts';
import type { GeoboardTypes } from '../rules/types.ts';
import type { Sentences } from './en/sentences.ts';
import type { Terms } from './en/terms.ts';
import { builtSentence, type Explanation, explanation } from './explanation.ts';

/** Everything that is said only when it is true. A view serves as the `goal`: pass the one from before the move. */
export interface ShapeWords {
  /** The whole task. It holds the shape's entry in `names`, which a screen may pick out. */
  prompt(goal: Goal): string;
  /** The advice counts the monkeys still `standing` on the trees, where the eagle has left fewer than were judged. */
  explain(judgement: Judgement, goal: Goal, standing?: number): Explanation;
  hint(step: HintStep, goal: Goal): string;
  /** What any placement is: its name first, then its other families, its area and its perimeter. */
  describe(figure: Figure): string[];
  /** The marks drawn on a figure, in words: its sides, its parallel sides and its right angles. */
  marks(figure: Figure): string[];
  /** A length as drawn on the board, where a rounded one starts with ~. */
  lengthLabel(length: Length): string;
  ending(result: Result<GeoboardTypes>): { title: string; lines: string[] };
}

export function shapeWordsFor(format: Format, say: Sentences, { definitions }: Terms): ShapeWords {
  function failingProperty(judgement: Judgement, goal: Goal): string {
    const { shape, outline, verdict } = judgement;
    const missing = cornerCounts[shape] - outline.length;
    if (missing > 0) return `${definitions[shape]} ${say.advice.add(missing)}`;
    const { built, why, lengths, advice } = explanation(say, judgement, goal, outline.length);
    return (verdict === 'special-case' ? [built, advice] : [why, lengths]).filter(Boolean).join(' ');
  }

  return {
    prompt({ shape, area, specialCases }) {
      const narrowTasks: Partial<Record<Shape, string>> = specialCases === 'retry' ? say.narrowTasks : {};
      const task = narrowTasks[shape] ?? say.task(shape);
      return area === undefined ? task : `${task}${narrowTasks[shape] ? ',' : ''} ${say.withArea(area)}`;
    },
    explain: (judgement, goal, standing = judgement.outline.length) => explanation(say, judgement, goal, standing),
    hint(step, goal) {
      if (step.type === 'ready') return say.hint.ready;
      if (step.type === 'property') return failingProperty(step.judgement, goal);
      if (step.type === 'move') return say.hint.move(step.from, step.to);
      return say.hint[step.type](step.type === 'add' ? step.to : step.from);
    },
    describe(figure) {
      const { outline, families, flat } = figure;
      if (families.length === 0) return [say.tooFew[outline.length] ?? say.inLine];
      return [
        builtSentence(say, figure),
        families.length > 1 && say.also(families.slice(1)),
        flat.length > 0 && say.flat(flat),
        say.area(figure),
        say.perimeter(figure),
        families.includes('parallelogram') && say.trapezoidNote,
      ].filter((line) => line !== false);
    },
    marks({ sides, rightAngles }) {
      const groups = new Set(sides.flatMap(({ parallelGroup }) => parallelGroup ?? []));
      return [
        ...sides.map(say.side),
        ...[...groups].map((group) => say.parallel(sides.filter(({ parallelGroup }) => parallelGroup === group))),
        ...(rightAngles.length > 0 ? [say.rightAngles(rightAngles)] : []),
      ];
    },
    lengthLabel: ({ value, exact }) => `${exact ? '' : '~'}${format.number(value)}`,
    ending({ outcome, roundsCompleted, monkeysLeft }) {
      const { won, allBuilt, sharing, lost, noOctagon, fiveTaken, built, tryHints } = say.ending;
      if (outcome === 'won') return { title: won, lines: [allBuilt, sharing(monkeysLeft)] };
      const why = roundsCompleted > shapes.indexOf('octagon') ? fiveTaken : noOctagon;
      return { title: lost, lines: [why, roundsCompleted > 0 ? built(roundsCompleted) : tryHints] };
    },
  };
}
