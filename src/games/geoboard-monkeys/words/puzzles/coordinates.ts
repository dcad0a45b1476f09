import type { SkillWords } from '../../../../text/trail-words.ts';
import type { CoordinatesPuzzle } from '../../puzzles/coordinates.ts';
import type { Point } from '../../rules/board.ts';
import type { TrailSentences } from '../en/puzzles.ts';

export function coordinatesWords({ coordinates: say, terms }: TrailSentences): SkillWords<CoordinatesPuzzle, Point[]> {
  const places = (points: Point[]): string => points.map(terms.point).join(' ');
  return {
    ...say.about,
    prompt: ({ points }) => say.put(points.length, places(points)),
    describe: () => '',
    answer: (_, answer) => places(answer),
    nudge: () => say.nudge,
    explain: () => ({ line: say.short, why: say.why }),
  };
}
