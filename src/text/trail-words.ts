import type { Difficulty } from '../engine/game.ts';
import type { SetTypes } from '../play/puzzles/set.ts';
import type { AnyAnswer, AnyPuzzle } from '../play/puzzles/skill.ts';
import type { SetWords } from './en/set.ts';
import type { GameWords } from './game-words.ts';

/** All that is said of one skill. */
export interface SkillWords<Puzzle extends AnyPuzzle = AnyPuzzle, Answer extends AnyAnswer = AnyAnswer> {
  /** One or two words, for the map. */
  name: string;
  /** For a parent: what a child who is secure can do, such as "Finds the number halfway between two others". */
  can: string;
  /** The same, for the strengths that ask less than `can` says. */
  canAt?: Partial<Record<Difficulty, string>>;
  /** One thing to try at home. */
  atHome: string;
  /** The question, in one line. */
  prompt(puzzle: Puzzle): string;
  /** The question for a worksheet, if `prompt` asks for what cannot be done with a pencil. */
  onPaper?(puzzle: Puzzle): string;
  /** All that the picture shows, for whoever cannot see it. It never names the answer. */
  describe(puzzle: Puzzle): string;
  /** An answer in a few words, for an adult's list or an answer page. */
  answer(puzzle: Puzzle, answer: Answer): string;
  /** The hint's first step, which does not give the answer away. */
  nudge(puzzle: Puzzle): string;
  /**
   * What an answer showed, in about twelve words, and the rest for whoever asks why. After a first wrong answer
   * neither gives the right one away. `draws` are those really made, for a puzzle of chance.
   */
  explain(puzzle: Puzzle, shown: Shown<Answer>): { line: string; why: readonly string[] };
}

/** What a child who is secure at this strength can do, and no more. */
export const canAt = (words: SkillWords, difficulty: Difficulty): string => words.canAt?.[difficulty] ?? words.can;

/** An answer that is being acted out: the child's, or the right one after two of theirs. */
export interface Shown<Answer extends AnyAnswer = AnyAnswer> {
  answer: Answer;
  correct: boolean;
  mistake?: string;
  isSolution: boolean;
  draws?: readonly boolean[];
}

/** The catalogue of a world's sets. */
export interface TrailWords<T extends SetTypes = SetTypes> extends GameWords<T>, Pick<SetWords, 'set'> {
  skills: Record<T['view']['puzzle']['skill'], SkillWords>;
  /** For a parent: what a child who has each mistake as a habit does. */
  habits: Partial<Record<T['mistake'], string>>;
  /** The names of what the option `shapes` takes. */
  shapeNames?: Record<string, string>;
  /** What three-star stops build, and the name of each piece: three to a skill, the easiest first. */
  reward: { name: string; pieces: readonly string[] };
}
