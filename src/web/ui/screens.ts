import type { FunctionComponent, JSX } from 'preact';
import type { Game, GameTypes } from '../../engine/game.ts';
import type { Result, Step } from '../../engine/session.ts';
import type { Controller, Moved } from '../../play/controller.ts';
import type { Hint } from '../../play/hint.ts';
import type { CardWords, GameWords } from '../../text/game-words.ts';
import type { Language } from '../../text/index.ts';
import type { Later } from './later.tsx';
import type { TrailScreens } from './puzzles/parts.ts';

/** A run as a screen reads it. */
export interface RunProps<T extends GameTypes> {
  options: T['options'];
  view: T['view'];
  /** Every accepted move so far, with its events, also after a reload. */
  steps: readonly Step<T>[];
}

export interface PlayProps<T extends GameTypes, Words> extends RunProps<T> {
  words: Words;
  result: Result<T> | undefined;
  /** Plays and saves a move. The props change at once: `usePresenter` keeps the old view while it is acted out. */
  play(move: T['move']): Moved<T>;
  /** The controller's hint, for `useHint`. */
  hint: Hint<T> | undefined;
  nextHint: Controller<T>['nextHint'];
  hideHint(): void;
  /** Shows the ending. It does nothing while the game goes on. */
  finish(): void;
  /** Differs between two runs of one seed, for draws that are only for show. */
  luck: string;
  /** Keeps unsubmitted work through a reload. What it reads back is unchecked. */
  draft: { read(): unknown; write(value: unknown): void };
}

export interface EndingProps<T extends GameTypes, Words> extends RunProps<T> {
  words: Words;
  result: Result<T>;
  /** Plays on from the position after so many `steps`, as practice. Nothing is saved. */
  tryAgain(steps: number): void;
}

/** A choice beside the difficulty. A link sets it with `?<option>=<value>`. The first choice is the default. */
export interface OptionMenu {
  option: string;
  label: string;
  /** Left off the child's menu. A link or a task can still set it. */
  forTeachers?: boolean;
  choices: readonly { value: string | number | undefined; name: string }[];
}

/** A move for an adult to read: a plain picture that prints well, and sentences that say all that it shows. */
export interface Telling {
  picture: JSX.Element;
  lines: readonly (string | undefined | false)[];
  /** Present if the rules give a `question` for the move. */
  onWall?: WallTelling;
}

/** An answer for the class to discuss. Only `name`, `why`, `solution`, `chance` and the marks give anything away. */
export interface WallTelling {
  question: string;
  /** All that the question's picture shows, for whoever cannot see it. */
  scene?: string;
  /** One SVG that scales to any box. It has no tick or cross until it is `judged`. */
  draw(marked: boolean, judged: boolean): JSX.Element;
  /** The answer in words, for whoever cannot see it. */
  label: string;
  /** The same, if it is short enough to write under the picture. */
  caption?: string;
  /** What the answer is called, which comes with the marks. */
  name?: string;
  why: string;
  /** A right answer, in the words of `label`. */
  solution?: string;
  /** The true chance of each of the puzzle's draws. */
  chance?: { wins: number; outOf: number };
}

export type Teller<T extends GameTypes = GameTypes> = (step: Step<T>) => Telling | undefined;

/** A card of the home page. Games that have the same one share it, with the first one's poster. */
export interface HomeCard {
  /** Dark enough for text on paper. */
  color: string;
  words: Record<Language, CardWords>;
}

/**
 * All that the shell needs of a game. `Opening` and `Ending` draw around the shell's card: an element of
 * class `backdrop` fills the stage, and one of class `hero` takes the space that the card leaves.
 */
export interface Screens<T extends GameTypes = GameTypes, Words = GameWords> {
  game: Game<T>;
  /** Present if it is a world's sets of puzzles, which have a map in place of a story and a menu. */
  trail?: TrailScreens;
  /** Made with `later`, so that the story's card does not wait for its art. */
  Opening: FunctionComponent<{ words: Words }>;
  /** More on the story's card, such as the choice of role. A known player has it on the menu. */
  StoryExtras?: FunctionComponent<{ words: Words }>;
  menus?(words: Words): OptionMenu[];
  /** Fetched while the story is read. */
  Play: Later<PlayProps<T, Words>>;
  Ending: FunctionComponent<EndingProps<T, Words>>;
  /** A panel of the ending's card, shown ahead of the high scores. */
  summary?: { title(words: Words): string; Panel: FunctionComponent<EndingProps<T, Words>> };
  /** More buttons on the ending's card. */
  EndingExtras?: FunctionComponent<{ words: Words }>;
  /** The game that this ending leads on to, if any. It becomes the main button. */
  onward?(ending: EndingProps<T, Words>): { label: string; options: T['options'] } | undefined;
  /** What a player's runs have earned, for the progress page: medals, stars, an album. */
  Keepsakes?: FunctionComponent<{ words: Words; runs: readonly RunProps<T>[] }>;
  /** Without it, the teacher reads a mistake's name and sees no picture. */
  teller?(words: Words): Promise<Teller<T>>;
}

export interface LoadedGame {
  screens: Screens;
  words: GameWords;
}
