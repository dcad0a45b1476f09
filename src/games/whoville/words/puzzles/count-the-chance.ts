import type { Shown, SkillWords } from '../../../../text/trail-words.ts';
import type { CountPuzzle } from '../../puzzles/count-the-chance.ts';
import { misleads } from '../../puzzles/luck.ts';
import { type Chance, shareOf, totalOf } from '../../puzzles/sack.ts';
import type { TrailSentences } from '../en/puzzles.ts';
import { thingsIn, withLuck } from './sack.ts';

export function countWords({ count: say, sack }: TrailSentences): SkillWords<CountPuzzle, Chance> {
  function lineOf(puzzle: CountPuzzle, { answer, correct, mistake = '' }: Shown<Chance>): string {
    const [[wins, outOf], total, given] = [answer, totalOf(puzzle), sack.chance(...answer)];
    if (correct)
      return outOf === total ? say.right(wins, total) : say.equal(given, sack.chance(puzzle.presents, total));
    if (mistake in say.wrong) return say.wrong[mistake as keyof typeof say.wrong];
    if (wins > outOf) return say.overOne;
    return wins / outOf > shareOf(puzzle) ? say.tooBig(given) : say.tooSmall(given);
  }
  return {
    ...say.about,
    prompt: ({ look }) => say.prompt[look],
    describe: (puzzle) => sack.holds[puzzle.look](thingsIn(sack, puzzle)),
    answer: (_, answer) => sack.chance(...answer),
    nudge: () => say.nudge,
    explain: (puzzle, shown) =>
      withLuck(sack, lineOf(puzzle, shown), [say.why], {
        draws: shown.draws,
        look: puzzle.look,
        isFluke: (made) => misleads(made, shareOf(puzzle), shown.answer[0] / shown.answer[1]),
      }),
  };
}
