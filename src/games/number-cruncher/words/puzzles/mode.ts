import type { Format } from '../../../../text/format.ts';
import type { SkillWords } from '../../../../text/trail-words.ts';
import { type ModePuzzle, type Tower, towersOf } from '../../puzzles/mode.ts';
import type { About } from './sentences.ts';

export interface ModeSentences extends About<'gave-the-count' | 'picked-biggest'> {
  prompt: string;
  describe(count: number, numbers: string): string;
  stack: string;
  spread: string;
  tower(tower: Tower): string;
  nudge: string;
  meaning: string;
  howMany(answer: number): string;
  biggest(tower: Tower): string;
  shorter(tower: Tower): string;
  absent(answer: number): string;
  tallest(tower: Tower): string;
}

export function modeWords(say: ModeSentences, { number, list }: Format): SkillWords<ModePuzzle, number> {
  return {
    ...say.about,
    prompt: () => say.prompt,
    describe: ({ numbers }) => say.describe(numbers.length, list(numbers.map((value) => number(value)))),
    answer: (_, answer) => number(answer),
    nudge: () => say.nudge,
    explain(puzzle, { answer, correct, mistake }) {
      const tower = towersOf(puzzle).find(({ value }) => value === answer);
      const why = [say.meaning];
      if (mistake === 'gave-the-count') return { line: say.howMany(answer), why };
      if (!tower) return { line: say.absent(answer), why };
      return { line: (correct ? say.tallest : mistake === 'picked-biggest' ? say.biggest : say.shorter)(tower), why };
    },
  };
}
