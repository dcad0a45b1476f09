import type { SkillWords } from '../../../../text/trail-words.ts';
import { culpritOf, letterOf } from '../../puzzles/choices.ts';
import { proofFor } from '../../puzzles/likeness.ts';
import { type SpotPuzzle, spot } from '../../puzzles/spot.ts';
import type { Point } from '../../rules/board.ts';
import { figureAsPlaced } from '../../rules/figure.ts';
import type { TrailSentences } from '../en/puzzles.ts';

/** A figure's sides and corners, and never its name. */
export function figureLabel({ spot: say, terms }: TrailSentences, ring: readonly Point[], index: number): string {
  const { sides, rightAngles, dents, tilted } = figureAsPlaced(ring);
  const parallel = new Set(sides.flatMap(({ parallelGroup }) => parallelGroup ?? [])).size;
  return [
    `${letterOf(index)}:`,
    say.sides(sides.map(({ length }) => terms.length(length))),
    rightAngles.length > 0 && say.rightAngles(rightAngles.length),
    parallel > 0 && say.parallel(parallel),
    dents.length > 0 && say.dents(dents.length),
    tilted && say.tilted,
  ]
    .filter(Boolean)
    .join(' ');
}

export function spotWords({ spot: say }: TrailSentences): SkillWords<SpotPuzzle, number[]> {
  const leftOut = { 'upright-only': say.turned, 'special-left-out': say.special, 'dents-left-out': say.dented };
  return {
    ...say.about,
    prompt: ({ shape }) => say.prompt(shape),
    onPaper: ({ shape }) => say.onPaper(shape),
    describe: () => say.six,
    answer: (_, answer) => say.letters(answer.map(letterOf).sort()),
    nudge: ({ shape }) => say.rule(shape),
    explain(puzzle, { answer, correct, mistake }) {
      const { shape, figures } = puzzle;
      const why = [say.rule(shape), mistake === 'special-left-out' ? say.whyNames : say.why];
      if (correct) return { line: say.found(shape), why: [] };
      const index = culpritOf(spot.solve(puzzle), answer) as number;
      const ring = figures[index] as Point[];
      const proof = proofFor(shape, ring);
      const sentence = answer.includes(index)
        ? (proof !== 'count' && say.none[shape]) || say.not[proof]
        : (leftOut[mistake as keyof typeof leftOut] ?? say.missed);
      return { line: sentence(letterOf(index), shape, ring.length), why };
    },
  };
}
