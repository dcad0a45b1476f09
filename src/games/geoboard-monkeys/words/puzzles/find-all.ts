import type { SkillWords } from '../../../../text/trail-words.ts';
import { cornersOf } from '../../puzzles/build.ts';
import { type FindAllPuzzle, twinOf } from '../../puzzles/find-all.ts';
import type { Point } from '../../rules/board.ts';
import { familiesOf } from '../../rules/families.ts';
import { areaOf } from '../../rules/geometry.ts';
import type { TrailSentences } from '../en/puzzles.ts';
import { shapeFault } from './build.ts';
import { unbroken } from './unbroken.ts';

export function findAllWords(all: TrailSentences): SkillWords<FindAllPuzzle, Point[]> {
  const { findAll: say, places, terms } = all;
  return {
    ...say.about,
    prompt: ({ family, total }) => say.prompt(family, total),
    onPaper: ({ family, total }) => say.onPaper(family, total),
    describe: ({ size, found, total }) => `${say.board(size)} ${say.found(found.length, total)}`,
    answer: (_, answer) => unbroken(places(answer)),
    nudge: ({ family }) => say.nudges[family],
    explain(puzzle, { answer, correct }) {
      const { family } = puzzle;
      if (correct) {
        const [name = family] = familiesOf(answer);
        return { line: family === 'square' ? say.freshSquare(terms.area(areaOf(answer))) : say.fresh(name), why: [] };
      }
      const twin = twinOf(puzzle, answer);
      if (twin) return { line: say.twin(twin.place + 1), why: [say.why] };
      const isSquare = family === 'square';
      const fault = isSquare ? shapeFault(all, family, answer) : all.build.faults['flat-corner']();
      return {
        line: fault ?? say.not(family),
        why: [isSquare ? all.build.needs.square : say.needs(family, cornersOf(family))],
      };
    },
  };
}
