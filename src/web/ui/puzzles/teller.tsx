import { givenIn } from '../../../play/puzzles/given.ts';
import { type SetTypes, skillIn, type Trail } from '../../../play/puzzles/set.ts';
import type { TrailWords } from '../../../text/trail-words.ts';
import type { Teller } from '../screens.ts';
import { screenOf } from './parts.ts';

const LONGEST_CAPTION = 32;

/** Tells an adult, or a class, of an answer. The skills' screens must have been fetched. */
export function tellPuzzle(trail: Trail, words: TrailWords): Teller<SetTypes> {
  return (step) => {
    const { puzzle } = step.before;
    const [given, screen, own] = [givenIn(step), screenOf(puzzle.skill), words.skills[puzzle.skill]];
    if (!given || !screen || !own) return undefined;
    const { answer, correct, mistake } = given;
    const skill = skillIn(trail, puzzle.skill);
    const draw = (marked: boolean, judged: boolean) => <screen.Figure {...{ puzzle, words, answer, marked, judged }} />;
    const label = own.answer(puzzle, answer);
    return {
      picture: <div class="teach-picture">{draw(true, true)}</div>,
      lines: [own.prompt(puzzle).replace(/[^.?!]$/, '$&.'), words.set.gave(label)],
      get onWall() {
        return {
          question: own.prompt(puzzle),
          scene: own.describe(puzzle),
          draw,
          label,
          caption: label.length <= LONGEST_CAPTION ? label : undefined,
          why: own.explain(puzzle, { answer, correct, mistake, isSolution: false }).line,
          solution: own.answer(puzzle, skill.solve(puzzle)),
          chance: skill.chance?.(puzzle),
        };
      },
    };
  };
}
