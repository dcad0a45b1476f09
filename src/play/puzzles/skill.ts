import type { Difficulty } from '../../engine/game.ts';
import type { Random } from '../../engine/random.ts';

/** Every answer is one of these. A skill says which it takes. */
export type AnyAnswer = number | string | number[] | { x: number; y: number }[];

export interface AnyPuzzle {
  skill: string;
}

/** What a set asks of a skill. */
export interface Setting {
  difficulty: Difficulty;
  /** Only these shapes, for a skill that has `shapes`. */
  shapes?: readonly string[];
}

/** The mistake of a wrong answer that no known way of thinking gives. */
export const OTHER = 'other';

/** One idea to practise. It is pure, and all that it knows of a puzzle is in the puzzle, which the child may see. */
export interface Skill<
  Puzzle extends AnyPuzzle = AnyPuzzle,
  Answer extends AnyAnswer = AnyAnswer,
  Mistake extends string = string,
> {
  id: Puzzle['skill'];
  /** The well-known wrong ways of thinking. A wrong answer takes the first that fits. */
  mistakes: readonly Mistake[];
  /** Those that can be a habit, if not all. */
  habits?: readonly Mistake[];
  /** The shapes that the option `shapes` can narrow it to. */
  shapes?: readonly string[];
  /** The mistakes that its puzzles can test in this setting, if not all. Put those that few puzzles test first. */
  testable?(setting: Setting): readonly Mistake[];
  /** It has so few answers that aiming a short turn at a mistake would make one of them too common. */
  hasFewAnswers?: boolean;
  /** Makes a puzzle that is likely to test `aim`. The set checks it, and asks again if it will not do. */
  make(setting: Setting, random: Random, aim: Mistake | undefined): Puzzle;
  solve(puzzle: Puzzle): Answer;
  /** The answer that each way of thinking gives here. The puzzle tests those whose answer is wrong. */
  mistaken(puzzle: Puzzle): Partial<Record<Mistake, Answer>>;
  /** Whether it has an answer's form. One that has not is refused, and costs nothing. */
  isAnswer(puzzle: Puzzle, answer: AnyAnswer): boolean;
  /** The same text for answers that say the same, such as points in another order. By default, its JSON. */
  key?(answer: Answer): string;
  /** For a skill that has many right answers, or many for one mistake. Otherwise keys are compared. */
  judge?(puzzle: Puzzle, answer: Answer): 'correct' | Mistake | typeof OTHER;
  /** Really plays the puzzle's chance out, giving true for each win. */
  draw?(puzzle: Puzzle, random: Random): boolean[];
  /** The true chance of each of those draws. */
  chance?(puzzle: Puzzle): { wins: number; outOf: number };
  /** Makes it a hunt for many answers: a set by itself, with no tries, that measures nothing. */
  hunt?: { add(puzzle: Puzzle, answer: Answer): Puzzle; total(difficulty: Difficulty): number };
}

export const keyOf = (skill: Skill, answer: AnyAnswer): string => skill.key?.(answer) ?? JSON.stringify(answer);

export const testableBy = (skill: Skill, setting: Setting): readonly string[] =>
  skill.testable?.(setting) ?? skill.mistakes;

/** `correct`, or the answer's mistake. */
export function verdictOn(skill: Skill, puzzle: AnyPuzzle, answer: AnyAnswer): string {
  if (skill.judge) return skill.judge(puzzle, answer);
  const key = keyOf(skill, answer);
  if (key === keyOf(skill, skill.solve(puzzle))) return 'correct';
  const mistaken = skill.mistaken(puzzle);
  return skill.mistakes.find((id) => mistaken[id] !== undefined && keyOf(skill, mistaken[id]) === key) ?? OTHER;
}

/** The mistakes that a puzzle tests. Undefined if it cannot tell two of them apart, and so must not be set. */
export function testedBy(skill: Skill, puzzle: AnyPuzzle): string[] | undefined {
  const mistaken = skill.mistaken(puzzle);
  const rightKey = skill.judge ? undefined : keyOf(skill, skill.solve(puzzle));
  const keys = new Set<string>();
  const tested: string[] = [];
  for (const id of skill.mistakes) {
    const answer = mistaken[id];
    if (answer === undefined) continue;
    const key = keyOf(skill, answer);
    const verdict = skill.judge?.(puzzle, answer) ?? (key === rightKey ? 'correct' : id);
    if (verdict === 'correct') continue;
    if (verdict !== id || keys.has(key)) return undefined;
    keys.add(key);
    tested.push(id);
  }
  return tested;
}
