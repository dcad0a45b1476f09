import type { SkillWords } from '../../../../text/trail-words.ts';
import { type Angle, type AnglesPuzzle, angles, kindOf, rivalOf } from '../../puzzles/angles.ts';
import { culpritOf, letterOf } from '../../puzzles/choices.ts';
import { cosineAt } from '../../puzzles/likeness.ts';
import type { Point } from '../../rules/board.ts';
import { distance } from '../../rules/geometry.ts';
import type { TrailSentences } from '../en/puzzles.ts';

export function angleLabel({ angles: say, terms }: TrailSentences, [a, corner, b]: Angle, index: number): string {
  const length = (arm: Point): string =>
    terms.length({ value: Math.round(distance(arm, corner)), exact: Number.isInteger(distance(arm, corner)) });
  const degrees = Math.round((Math.acos(cosineAt(a, corner, b)) * 180) / Math.PI);
  return `${letterOf(index)}: ${say.opens(degrees, length(a), length(b))}`;
}

export function anglesWords({ angles: say, spot }: TrailSentences): SkillWords<AnglesPuzzle, number[]> {
  function lineOf(puzzle: AnglesPuzzle, answer: number[], mistake: string | undefined): string {
    const { ask } = puzzle;
    const index = culpritOf(angles.solve(puzzle), answer) ?? (answer[0] as number);
    const [letter, kind] = [letterOf(index), kindOf(puzzle.angles[index] as Angle)];
    if (ask === 'biggest') {
      if (!mistake) return say.widest(letter);
      return (mistake === 'longer-arms' ? say.longArms : say.wider)(letter, letterOf(rivalOf(puzzle, index)));
    }
    if (!mistake) return say.found(ask);
    if (mistake === 'upright-only') return say.turned(letter, kind);
    return (ask === 'right' && kind !== ask ? say.isNotRight : say.is)(letter, kind);
  }
  return {
    ...say.about,
    prompt: ({ ask }) => say.prompt(ask),
    onPaper: ({ ask }) => say.onPaper(ask),
    describe: () => say.six,
    answer: (_, answer) => spot.letters(answer.map(letterOf).sort()),
    nudge: ({ ask }) => say.rules[ask],
    explain: (puzzle, { answer, correct, mistake }) => ({
      line: lineOf(puzzle, answer, mistake),
      why: correct ? [] : [say.rules[puzzle.ask], say.why],
    }),
  };
}
