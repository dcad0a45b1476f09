import type { SkillWords } from '../../../../text/trail-words.ts';
import { type MirrorPuzzle, reflectionOf } from '../../puzzles/mirror.ts';
import { boundsOf, minus } from '../../puzzles/points.ts';
import { type Point, without } from '../../rules/board.ts';
import type { TrailSentences } from '../en/puzzles.ts';
import { unbroken } from './unbroken.ts';

export function mirrorWords({ mirror: say, places, terms }: TrailSentences): SkillWords<MirrorPuzzle, Point[]> {
  const named: Record<string, { child: string }> = say.mistakes;
  return {
    ...say.about,
    prompt: () => say.prompt,
    onPaper: () => say.onPaper,
    describe: ({ figure, line: [from, to] }) => say.drawn(places(figure), terms.point(from), terms.point(to)),
    answer: (_, answer) => unbroken(places(answer)),
    nudge: () => say.nudge,
    explain(puzzle, { answer, correct, mistake = '', isSolution }) {
      if (correct) return { line: isSolution ? say.worked : say.matched, why: say.why };
      const reflection = reflectionOf(puzzle);
      // A shape that has drifted along the river may be the right number of jumps from it.
      const drift = minus(boundsOf(answer).low, boundsOf(reflection).low);
      const river = minus(...puzzle.line);
      if (mistake === 'wrong-distance' && drift.x * river.x + drift.y * river.y !== 0)
        return { line: say.askew, why: say.why };
      const missed = Math.max(without(answer, reflection).length, without(reflection, answer).length);
      return { line: named[mistake]?.child ?? say.missed(missed), why: say.why };
    },
  };
}
