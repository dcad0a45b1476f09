import type { Format } from '../../../../text/format.ts';
import type { SkillWords } from '../../../../text/trail-words.ts';
import type { MiddlePuzzle } from '../../puzzles/middle.ts';
import type { About } from './sentences.ts';

export interface MiddleSentences extends About<'half-of-top' | 'half-of-gap'> {
  prompt(puzzle: MiddlePuzzle): string;
  onPaper(puzzle: MiddlePuzzle): string;
  describe(puzzle: MiddlePuzzle): string;
  nudge: string;
  halfOfTop(answer: number, puzzle: MiddlePuzzle): string;
  halfOfGap(answer: number, puzzle: MiddlePuzzle): string;
  missed(answer: number): string;
  unequal(left: number, right: number): string;
  equal(answer: number, half: number): string;
  working(puzzle: MiddlePuzzle, half: number): string;
}

export function middleWords(say: MiddleSentences, { number }: Format): SkillWords<MiddlePuzzle, number> {
  return {
    ...say.about,
    prompt: say.prompt,
    onPaper: say.onPaper,
    describe: say.describe,
    answer: (_, answer) => number(answer),
    nudge: () => say.nudge,
    explain(puzzle, { answer, correct, mistake }) {
      const [left, right] = [answer - puzzle.low, puzzle.high - answer];
      if (correct) return { line: say.equal(answer, left), why: [say.working(puzzle, left)] };
      const pieces = left > 0 && right > 0 ? say.unequal(left, right) : say.missed(answer);
      if (mistake === 'other') return { line: pieces, why: [say.nudge] };
      return { line: (mistake === 'half-of-top' ? say.halfOfTop : say.halfOfGap)(answer, puzzle), why: [pieces] };
    },
  };
}
