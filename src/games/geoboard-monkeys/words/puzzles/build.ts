import type { SkillWords } from '../../../../text/trail-words.ts';
import { type BuildPuzzle, judgeBuild } from '../../puzzles/build.ts';
import type { Point } from '../../rules/board.ts';
import { figureOf } from '../../rules/figure.ts';
import type { TrailSentences } from '../en/puzzles.ts';
import { unbroken } from './unbroken.ts';

/** Why the corners do not make the shape. Undefined if they make it, or a special kind of it. */
export function shapeFault(
  { build: say }: TrailSentences,
  shape: BuildPuzzle['shape'],
  corners: Point[],
): string | undefined {
  const verdict = judgeBuild({ shape }, corners);
  if (verdict === 'correct' || verdict === 'special-case') return undefined;
  return verdict === 'other' ? say.dent : say.faults[verdict](shape);
}

export function buildWords(all: TrailSentences): SkillWords<BuildPuzzle, Point[]> {
  const { build: say, places } = all;
  return {
    ...say.about,
    prompt: ({ shape, tilted }) => (tilted ? say.tiltedTask : say.task)(shape) + (say.butNot[shape] ?? ''),
    onPaper: ({ shape, tilted }) => say.onPaper(shape, Boolean(tilted), say.butNot[shape] ?? ''),
    describe: ({ pinned }) => say.pinned(places(pinned)),
    answer: (_, answer) => unbroken(places(answer)),
    nudge: ({ shape }) => say.needs[shape],
    explain({ shape }, { answer, correct, mistake }) {
      const [built] = figureOf(answer).families;
      const aboutParallel =
        (mistake === 'not-parallel' || shape === 'parallelogram' || shape === 'trapezoid') && say.parallel;
      if (correct) return { line: say.needs[shape], why: aboutParallel ? [aboutParallel] : [] };
      const special = shape === 'trapezoid' ? say.twoPairs : built && say.special(built, shape);
      const line = shapeFault(all, shape, answer) ?? ((mistake === 'special-case' && special) || say.upright(shape));
      return { line, why: [built && say.built(built), say.needs[shape], aboutParallel].flatMap((each) => each || []) };
    },
  };
}
