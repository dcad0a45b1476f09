// What a world draws of its puzzles. The frame around them, the map and the teacher's pages are shared.
import type { FunctionComponent, JSX } from 'preact';
import type { SetGame } from '../../../play/puzzles/set.ts';
import type { AnyAnswer, AnyPuzzle } from '../../../play/puzzles/skill.ts';
import type { Shown, TrailWords } from '../../../text/trail-words.ts';
import type { Note } from '../../platform/sound.ts';

export interface BoardProps<
  Puzzle extends AnyPuzzle = AnyPuzzle,
  Answer extends AnyAnswer = AnyAnswer,
  Words = TrailWords,
  Draft extends AnyAnswer = Answer,
> {
  puzzle: Puzzle;
  words: Words;
  /** The answer so far. It outlasts a reload, and changing it puts away what was shown. */
  draft: Draft | undefined;
  setDraft(draft: Draft | undefined): void;
  /**
   * The answer to act out. Do that with CSS animations whose end holds every fact: a skip, or reduced motion, takes
   * them straight to it.
   */
  shown: Shown<Answer> | undefined;
  /** Whether it is still being acted out, for whatever CSS cannot count. */
  moving: boolean;
  /** The puzzle is over, and takes no more presses. */
  locked: boolean;
  /** A nudge points at what matters. The answer is drawn faintly, for the child to copy. */
  hint: { step: 'nudge' | 'answer'; answer: Answer } | undefined;
  /** Nothing has been touched at this skill's first puzzle in the set, so show how to play, without words. */
  demonstrates: boolean;
}

export interface FigureProps<
  Puzzle extends AnyPuzzle = AnyPuzzle,
  Answer extends AnyAnswer = AnyAnswer,
  Words = TrailWords,
> {
  puzzle: Puzzle;
  words: Words;
  /** Without one, it is a question to be answered on paper. */
  answer?: Answer;
  /** Adds the marks that settle it: equal sides, counted tiles, the two halves. */
  marked?: boolean;
  /** False keeps ticks and crosses off a marked figure, while a class argues about it. */
  judged?: boolean;
}

export interface SkillScreen<
  Puzzle extends AnyPuzzle = AnyPuzzle,
  Answer extends AnyAnswer = AnyAnswer,
  Words = TrailWords,
  Draft extends AnyAnswer = Answer,
> {
  /** Fills a box that is a size container, called `board`. Its first control has `data-autofocus`. */
  Board(props: BoardProps<Puzzle, Answer, Words, Draft>): JSX.Element | null;
  /** More to press, beside the board and above Check, such as a keypad. */
  Controls?(props: BoardProps<Puzzle, Answer, Words, Draft>): JSX.Element | null;
  /** One SVG in ink on white that scales to any box, for the wall, a pupil's page and paper. */
  Figure(props: FigureProps<Puzzle, Answer, Words>): JSX.Element | null;
  /** The answer that a draft gives, or what it lacks. Without this, a draft is its answer. */
  read?(draft: Draft | undefined, puzzle: Puzzle, words: Words): { answer: Answer } | { problem: string };
  /** How long the acting takes, and its sound. */
  show(puzzle: Puzzle, shown: Shown<Answer>): { ms: number; sound?: readonly Note[] };
}

export type Mood = 'ready' | 'glad' | 'puzzled';

export interface TrailScreens {
  game: SetGame;
  /** Fills its box, behind everything. */
  Backdrop: FunctionComponent;
  /** The character who watches, and speaks. It fits itself to its box. */
  Host: FunctionComponent<{ mood: Mood }>;
  /** A small picture of a skill. */
  SkillIcon: FunctionComponent<{ skill: string }>;
  /** What three-star stops have built. `pieceAt` gives each stop's piece. */
  Reward: FunctionComponent<{ pieces: readonly number[]; newest?: number }>;
  skills: Record<string, () => Promise<{ screen: unknown }>>;
}

const loaded = new Map<string, SkillScreen>();

export async function loadSkills({ skills }: TrailScreens, ids: readonly string[]): Promise<true> {
  // Each world's list has paired its skills with their own screens.
  await Promise.all(ids.map(async (id) => skills[id] && loaded.set(id, (await skills[id]()).screen as SkillScreen)));
  return true;
}

/** Undefined until `loadSkills` has fetched it. */
export const screenOf = (skill: string): SkillScreen | undefined => loaded.get(skill);
