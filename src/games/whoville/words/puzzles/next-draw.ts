import type { Shown, SkillWords } from '../../../../text/trail-words.ts';
import { claimOf, misleadsAbout } from '../../puzzles/luck.ts';
import { type NextDrawPuzzle, type Shift, sackNow } from '../../puzzles/next-draw.ts';
import { shareOf } from '../../puzzles/sack.ts';
import type { TrailSentences } from '../en/puzzles.ts';
import { thingsIn, withLuck } from './sack.ts';

export function nextDrawWords({ nextDraw: say, sack }: TrailSentences): SkillWords<NextDrawPuzzle, Shift> {
  function lineOf(puzzle: NextDrawPuzzle, { answer, correct, mistake = '' }: Shown<Shift>): string {
    const { presents, socks } = sackNow(puzzle);
    if (correct) return say.right[answer];
    if (mistake in say.wrong) return say.wrong[mistake as keyof typeof say.wrong];
    if (presents === 0) return say.noPresent;
    if (socks === 0) return say.noSock;
    return answer === 'impossible' ? say.stillPresent : answer === 'certain' ? say.stillSock : say.otherWay;
  }
  return {
    ...say.about,
    prompt({ drawn, putBack }) {
      const things = sack.things[drawn[0] ?? 'sock'](drawn.length);
      return !putBack ? say.keptOut(things) : drawn.length === 1 ? say.putBackOne(things) : say.putBack(things);
    },
    describe: (puzzle) => say.describe(thingsIn(sack, puzzle)),
    answer: (_, answer) => say.words[answer],
    nudge: () => say.nudge,
    explain(puzzle, shown) {
      const [now, atFirst] = [sackNow(puzzle), shareOf(puzzle)];
      return withLuck(sack, lineOf(puzzle, shown), [say.why(thingsIn(sack, puzzle), thingsIn(sack, now))], {
        draws: shown.draws,
        isFluke: (made) => misleadsAbout(made, shareOf(now), atFirst, claimOf(shown.answer, atFirst)),
      });
    },
  };
}
