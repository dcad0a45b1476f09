import type { AnyPuzzle } from '../../../../../play/puzzles/skill.ts';
import type { SkillScreen } from '../../../../../web/ui/puzzles/parts.ts';
import { letterOf } from '../../../puzzles/choices.ts';
import type { ShapeTrailWords } from '../../../words/puzzles/trail.ts';
import { INK, Line } from '../../art/draw.tsx';

/** Six outlines to press. */
export function plainScreen<Puzzle extends AnyPuzzle>(
  pathsOf: (puzzle: Puzzle) => string[],
  labelOf: (puzzle: Puzzle, words: ShapeTrailWords, index: number) => string,
): SkillScreen<Puzzle, number[], ShapeTrailWords> {
  return {
    Board: ({ puzzle, words, draft = [], setDraft }) => (
      <div style={{ display: 'grid', gridTemplate: 'repeat(2, 50cqh) / repeat(3, 33cqw)' }}>
        {pathsOf(puzzle).map((path, index) => (
          <button
            key={path}
            type="button"
            aria-label={labelOf(puzzle, words, index)}
            aria-pressed={draft.includes(index)}
            data-autofocus={index === 0 || undefined}
            onClick={() => setDraft(draft.includes(index) ? draft.filter((each) => each !== index) : [...draft, index])}
          >
            <svg viewBox="-50 -50 1100 1100" width="100%" height="100%" aria-hidden="true">
              <Line d={path} color={INK} width={draft.includes(index) ? 50 : 15} />
            </svg>
          </button>
        ))}
      </div>
    ),
    Figure: ({ puzzle, words, answer }) => (
      <svg
        viewBox="0 0 3600 2400"
        role="img"
        aria-label={[0, 1, 2, 3, 4, 5].map((index) => labelOf(puzzle, words, index)).join(' ')}
      >
        {pathsOf(puzzle).map((path, index) => (
          <g key={path} transform={`translate(${(index % 3) * 1200 + 150} ${Math.floor(index / 3) * 1200 + 150})`}>
            <text x="-130" font-size="160">
              {letterOf(index)}
            </text>
            <Line d={path} color={INK} width={answer?.includes(index) ? 50 : 15} />
          </g>
        ))}
      </svg>
    ),
    show: () => ({ ms: 300 }),
  };
}
