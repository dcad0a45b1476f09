import type { Format } from '../../../../text/format.ts';
import type { SkillWords } from '../../../../text/trail-words.ts';
import { type EstimatePuzzle, leewayOf, STOPS, stopNearest } from '../../puzzles/estimate.ts';
import type { About } from './sentences.ts';

export interface EstimateSentences extends About<never> {
  prompt(number: number): string;
  onPaper(number: number): string;
  describe(puzzle: EstimatePuzzle): string;
  wagon: string;
  moveFirst: string;
  /** The start, the three quarter marks and the end. */
  landmarks: readonly string[];
  /** One for each stop from a landmark up to the next. */
  stops(last: string, next: string): readonly string[];
  nudge(number: number): string;
  parked(answer: number, number: number): string;
  spotOn(number: number): string;
  close(answer: number, number: number): string;
  belongs(number: number, place: string): string;
  halfway(middle: number): string;
  leeway(leeway: number): string;
}

/** A place as a part of the rail. It never holds a number, which would be the answer read out. */
export function placeOn(say: EstimateSentences, puzzle: EstimatePuzzle, value: number): string {
  const stop = stopNearest(puzzle, value);
  const [last = '', next = ''] = say.landmarks.slice(Math.floor(stop / (STOPS / 4)));
  return say.stops(last, next)[stop % (STOPS / 4)] as string;
}

export function estimateWords(say: EstimateSentences, format: Format): SkillWords<EstimatePuzzle, number> {
  return {
    ...say.about,
    prompt: ({ number }) => say.prompt(number),
    onPaper: ({ number }) => say.onPaper(number),
    describe: say.describe,
    answer: (puzzle, answer) => `${placeOn(say, puzzle, answer)} (${format.number(answer)})`,
    nudge: ({ number }) => say.nudge(number),
    explain(puzzle, { answer, correct, isSolution }) {
      const { from, to, number } = puzzle;
      const why = [say.halfway((from + to) / 2), say.leeway(leewayOf(puzzle))];
      if (isSolution) return { line: say.belongs(number, placeOn(say, puzzle, number)), why };
      if (!correct) return { line: say.parked(answer, number), why };
      return { line: answer === number ? say.spotOn(number) : say.close(answer, number), why };
    },
  };
}
