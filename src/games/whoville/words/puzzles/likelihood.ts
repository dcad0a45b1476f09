import type { SkillWords } from '../../../../text/trail-words.ts';
import type { Likelihood, LikelihoodPuzzle } from '../../puzzles/likelihood.ts';
import { claimOf, misleadsAbout } from '../../puzzles/luck.ts';
import { shareOf } from '../../puzzles/sack.ts';
import type { TrailSentences } from '../en/puzzles.ts';
import { thingsIn, withLuck } from './sack.ts';

export function likelihoodWords({ likelihood: say, sack }: TrailSentences): SkillWords<LikelihoodPuzzle, Likelihood> {
  function wrongLine({ presents, socks }: LikelihoodPuzzle, answer: Likelihood): string {
    if (answer === 'unlikely' && presents === 0) return say.noPresent;
    return answer === 'likely' && socks === 0 ? say.noSock : say.wrong[answer];
  }
  return {
    ...say.about,
    prompt: () => say.prompt,
    onPaper: () => say.onPaper,
    describe: (puzzle) => sack.holds.sack(thingsIn(sack, puzzle)),
    answer: (_, answer) => say.words[answer],
    nudge: () => say.nudge,
    explain: (puzzle, { answer, correct, draws }) =>
      withLuck(sack, correct ? say.right[answer] : wrongLine(puzzle, answer), [say.why], {
        draws,
        isFluke: (made) => misleadsAbout(made, shareOf(puzzle), 1 / 2, claimOf(answer, 1 / 2)),
      }),
  };
}
