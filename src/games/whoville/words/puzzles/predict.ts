import type { Shown, SkillWords } from '../../../../text/trail-words.ts';
import { type Draws, misleads, winsIn } from '../../puzzles/luck.ts';
import type { PredictPuzzle } from '../../puzzles/predict.ts';
import { shareOf, totalOf } from '../../puzzles/sack.ts';
import type { TrailSentences } from '../en/puzzles.ts';
import { reportOf, thingsIn } from './sack.ts';

export function predictWords({ predict: say, sack }: TrailSentences): SkillWords<PredictPuzzle, number> {
  function lineOf(puzzle: PredictPuzzle, { answer, correct, mistake = '' }: Shown<number>): string {
    if (correct) return say.right(puzzle.presents, totalOf(puzzle), answer, puzzle.draws);
    if (mistake in say.wrong) return say.wrong[mistake as keyof typeof say.wrong];
    return answer / puzzle.draws > shareOf(puzzle) ? say.tooHigh : say.tooLow;
  }
  function luckOf(puzzle: PredictPuzzle, { answer, correct }: Shown<number>, draws: Draws): string {
    const [wins, isFluke] = [winsIn(draws), misleads(draws, shareOf(puzzle), answer / puzzle.draws)];
    if (!correct) return isFluke ? say.lucky(wins) : '';
    return isFluke ? say.far(wins) : wins === answer ? say.spotOn : say.near(wins);
  }
  return {
    ...say.about,
    prompt: ({ look, draws }) => say.prompt[look](draws),
    describe: (puzzle) => sack.holds[puzzle.look](thingsIn(sack, puzzle)),
    answer: (_, answer) => sack.things.present(answer),
    nudge: (puzzle) => say.nudge(totalOf(puzzle), puzzle.draws),
    explain(puzzle, shown) {
      const [line, total, { draws }] = [lineOf(puzzle, shown), totalOf(puzzle), shown];
      const why = say.why(puzzle.draws, puzzle.draws / total, total);
      if (!draws) return { line, why: [why] };
      return {
        line: `${line} ${luckOf(puzzle, shown, draws)}`.trim(),
        why: [why, reportOf(sack, draws, puzzle.look), sack.wobble],
      };
    },
  };
}
