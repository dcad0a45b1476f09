import type { Shown, SkillWords } from '../../../../text/trail-words.ts';
import type { AreaPuzzle } from '../../puzzles/area.ts';
import type { Point } from '../../rules/board.ts';
import { figureOf } from '../../rules/figure.ts';
import type { TrailSentences } from '../en/puzzles.ts';
import { shapeFault } from './build.ts';
import { unbroken } from './unbroken.ts';

export function areaWords(all: TrailSentences): SkillWords<AreaPuzzle, Point[]> {
  const { area: say, places, terms } = all;
  const measuresOf = ({ area, perimeter }: AreaPuzzle): string =>
    [area && say.area(area), perimeter && say.perimeter(`${perimeter}`)].filter(Boolean).join(say.and);

  function proof(puzzle: AreaPuzzle, answer: Point[]): string {
    const { area, sides, tilted } = figureOf(answer);
    if (puzzle.shape === 'right-triangle') return say.half(area);
    if (tilted) return say.has(measuresOf(puzzle));
    const [a = 0, b = 0] = sides.map(({ length }) => length.value);
    return [puzzle.area && say.rows(a, b), puzzle.perimeter && say.round(a, b)].filter(Boolean).join(' ');
  }

  function fault(
    { area: askedArea = 0, perimeter: askedPerimeter = 0 }: AreaPuzzle,
    { answer, mistake }: Shown<Point[]>,
  ): string {
    const { area, perimeter } = figureOf(answer);
    const steps = terms.length(perimeter);
    if (mistake === 'forgot-to-halve') return say.halved(askedArea);
    if (mistake === 'swapped-measures') {
      return askedPerimeter === area
        ? say.swappedForPerimeter(askedPerimeter, steps)
        : say.swappedForArea(askedArea, area);
    }
    const [measure, asked] =
      askedArea && askedArea !== area ? [say.area(area), askedArea] : [say.perimeter(steps), askedPerimeter];
    return mistake === 'counted-trees' ? say.trees(measure) : say.hasNot(measure, asked);
  }

  return {
    ...say.about,
    prompt: (puzzle) => say.task(puzzle.shape, measuresOf(puzzle)),
    onPaper: (puzzle) => say.onPaper(puzzle.shape, measuresOf(puzzle)),
    describe: () => say.board,
    answer: (_, answer) => unbroken(places(answer)),
    nudge: ({ shape, area, perimeter }) =>
      say.nudges[shape === 'right-triangle' ? 'triangle' : !area ? 'perimeter' : perimeter ? 'both' : 'area'],
    explain(puzzle, shown) {
      const { shape } = puzzle;
      const notTheShape = shapeFault(all, shape, shown.answer);
      if (notTheShape) return { line: notTheShape, why: [all.build.needs[shape]] };
      const line = shown.correct ? proof(puzzle, shown.answer) : fault(puzzle, shown);
      return { line, why: [...say.why, shape === 'rectangle' ? say.whyRectangle : say.whyTriangle] };
    },
  };
}
