import type { Format } from '../../../../text/format.ts';
import type { SkillWords } from '../../../../text/trail-words.ts';
import { type NumberLinePuzzle, stepOf } from '../../puzzles/number-line.ts';
import type { About } from './sentences.ts';

export interface NumberLineSentences extends About<'every-gap-is-one' | 'counted-ticks' | 'ignored-start'> {
  prompt: string;
  onPaper: string;
  describe(puzzle: NumberLinePuzzle): string;
  nudge(puzzle: NumberLinePuzzle): string;
  byOnes(reached: number, to: number): string;
  oneTooFar(answer: number): string;
  startsAt(from: number): string;
  offRail(answer: number, puzzle: NumberLinePuzzle): string;
  misses(answer: number, isShort: boolean): string;
  share(length: number, gaps: number): string;
  hops(puzzle: NumberLinePuzzle, step: number, answer: number): string;
  eachGap(length: number, gaps: number, step: number): string;
}

export function numberLineWords(say: NumberLineSentences, { number }: Format): SkillWords<NumberLinePuzzle, number> {
  return {
    ...say.about,
    prompt: () => say.prompt,
    onPaper: () => say.onPaper,
    describe: say.describe,
    answer: (_, answer) => number(answer),
    nudge: say.nudge,
    explain(puzzle, { answer, correct, mistake }) {
      const { from, to, gaps, at } = puzzle;
      const step = stepOf(puzzle);
      if (correct) return { line: say.hops(puzzle, step, answer), why: [say.eachGap(to - from, gaps, step)] };
      const why = [say.share(to - from, gaps)];
      if (mistake === 'every-gap-is-one') return { line: say.byOnes(from + gaps, to), why };
      if (mistake === 'counted-ticks') return { line: say.oneTooFar(answer), why };
      if (mistake === 'ignored-start') return { line: say.startsAt(from), why };
      const isOff = answer < from || answer > to;
      return { line: isOff ? say.offRail(answer, puzzle) : say.misses(answer, answer < from + at * step), why };
    },
  };
}
