import type { Shown, SkillWords } from '../../../../text/trail-words.ts';
import { type BetterSackPuzzle, bestOf } from '../../puzzles/better-sack.ts';
import { drawsFromEach, winsIn } from '../../puzzles/luck.ts';
import { type Sack, totalOf } from '../../puzzles/sack.ts';
import type { TrailSentences } from '../en/puzzles.ts';
import { reportOf, thingsIn } from './sack.ts';

export const letterOf = (index: number): string => 'ABCD'.charAt(index);

export function betterSackWords({ betterSack: say, sack }: TrailSentences): SkillWords<BetterSackPuzzle, number> {
  const nameOf = (index: number): string => say.sack(letterOf(index));
  function lineOf({ sacks }: BetterSackPuzzle, { answer, correct, mistake = '' }: Shown<number>): string {
    const picked = sacks[answer] as Sack;
    if (correct) return say.right(sack.chance(picked.presents, totalOf(picked)));
    return mistake in say.wrong ? say.wrong[mistake as keyof typeof say.wrong] : say.other;
  }
  return {
    ...say.about,
    prompt: () => say.prompt,
    describe: ({ sacks }) => sacks.map((each, index) => say.holds(nameOf(index), thingsIn(sack, each))).join(' '),
    answer: (_, answer) => nameOf(answer),
    nudge: () => say.nudge,
    explain(puzzle, shown) {
      const line = lineOf(puzzle, shown);
      if (!shown.draws) return { line, why: [say.why] };
      const runs = drawsFromEach(puzzle, shown.draws);
      const bestWins = winsIn(shown.draws);
      const isFluke = runs.some((run, index) => index !== bestOf(puzzle) && winsIn(run) >= bestWins);
      const reports = runs.map((run, index) => `${nameOf(index)}: ${reportOf(sack, run)}`);
      return { line: isFluke ? `${line} ${sack.fluke}` : line, why: [say.why, ...reports, sack.wobble] };
    },
  };
}
