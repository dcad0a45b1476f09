import type { Shown, SkillWords } from '../../../../text/trail-words.ts';
import { type CoordinatesPuzzle, hiderIn, journeyOf } from '../../puzzles/coordinates.ts';
import type { Point } from '../../rules/board.ts';
import type { TrailSentences } from '../en/puzzles.ts';
import { unbroken } from './unbroken.ts';

export function coordinatesWords({ coordinates: say, places }: TrailSentences): SkillWords<CoordinatesPuzzle, Point[]> {
  function lineFor(puzzle: CoordinatesPuzzle, { answer, correct, mistake, isSolution }: Shown<Point[]>): string {
    const { by, picture } = puzzle;
    const { jumps } = journeyOf(puzzle, answer, mistake);
    if (correct && !picture) return say.met(jumps, hiderIn(jumps));
    if (correct) return by ? say.slid(by) : picture && !isSolution ? say.made(picture) : say.found(jumps);
    if (mistake === 'counted-from-one') return say.short;
    if (mistake === 'swapped-x-y') return (by ? say.swappedMove : say.swapped)(jumps);
    return (by ? say.wentMove : say.went)(jumps);
  }

  return {
    ...say.about,
    prompt: ({ points, by, picture }) =>
      by && picture ? say.move(picture, by) : say.put(points.length, unbroken(places(points))),
    onPaper: ({ points, by, picture }) =>
      by && picture ? say.moveOnPaper(say.move(picture, by)) : say.onPaper(unbroken(places(points))),
    describe: ({ points, by, picture }) => (by && picture ? say.drawn(picture, places(points)) : say.board),
    answer: (_, answer) => unbroken(places(answer)),
    nudge: ({ by }) => (by ? say.nudgeMove : say.nudge),
    explain: (puzzle, shown) => ({ line: lineFor(puzzle, shown), why: puzzle.by ? say.whyMove : say.why }),
  };
}
