import type { Shown, SkillWords } from '../../../../text/trail-words.ts';
import { misleads, spinsOf } from '../../puzzles/luck.ts';
import type { PaintPuzzle } from '../../puzzles/paint-the-wheel.ts';
import type { TrailSentences } from '../en/puzzles.ts';
import { withLuck } from './sack.ts';

export function paintWords({ paint: say, sack }: TrailSentences): SkillWords<PaintPuzzle, number> {
  function lineOf({ slices, chance: [wins, outOf] }: PaintPuzzle, { answer, correct, mistake }: Shown<number>): string {
    const painted = sack.chance(answer, slices);
    if (correct) return say.right(wins, outOf, painted);
    if (mistake === 'painted-the-top') return say.top(wins, outOf);
    if (mistake === 'painted-the-bottom') return say.bottom(outOf);
    if (answer > slices) return say.tooMany(slices);
    return answer / slices > wins / outOf ? say.tooOften(painted) : say.tooSeldom(painted);
  }
  return {
    ...say.about,
    prompt: ({ chance }) => say.prompt(sack.chance(...chance)),
    onPaper: ({ chance }) => say.onPaper(sack.chance(...chance)),
    describe: ({ slices }) => say.describe(slices),
    answer: (_, answer) => say.slices(answer),
    nudge: ({ chance }) => say.nudge(...chance),
    explain(puzzle, shown) {
      const {
        slices,
        chance: [wins, outOf],
      } = puzzle;
      return withLuck(sack, lineOf(puzzle, shown), [say.why(slices, slices / outOf, outOf)], {
        draws: shown.draws && spinsOf(puzzle, shown.answer, shown.draws),
        look: 'wheel',
        // It is the child's wheel that spins, and by luck a wrong one may pass for the one that was wanted.
        isFluke: (made) => misleads(made, Math.min(1, shown.answer / slices), wins / outOf),
      });
    },
  };
}
