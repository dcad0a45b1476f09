import type { FunctionComponent, JSX } from 'preact';
import type { Game, GameTypes } from '../../engine/game.ts';
import type { Played, Result, Step } from '../../engine/session.ts';
import type { CardWords, GameWords } from '../../text/game-words.ts';
import type { Language } from '../../text/index.ts';
import type { Later } from './later.tsx';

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
  /** Plays and saves a move. The props change at once, so an animation shows its step's `before` meanwhile. */
  play(move: T['move']): Played<T>;
  /** Plays a hint, after warning that hinted games are not ranked. Undefined if the player backs out. */
  takeHint(move: T['move']): Promise<Played<T> | undefined>;
  /** Shows the ending. Call it once `result` is set and the last move has been shown. */
  finish(): void;
  /** Keeps unsubmitted work through a reload. What it reads back is unchecked. */
  draft: { read(): unknown; write(value: unknown): void };
}

export interface EndingProps<T extends GameTypes, Words> extends RunProps<T> {
  words: Words;
  result: Result<T>;
}

/** A choice beside the difficulty. A link sets it with `?<option>=<value>`. The first choice is the default. */
export interface OptionMenu {
  option: string;
  label: string;
  choices: readonly { value: string | number | undefined; name: string }[];
}

/** A move for an adult to read: a plain picture that prints well, and sentences that say all that it shows. */
export interface Telling {
  picture: JSX.Element;
  lines: readonly (string | undefined | false)[];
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
  /** Made with `later`, so that the story's card does not wait for its art. */
  Opening: FunctionComponent<{ words: Words }>;
  /** More on the story's card, such as the choice of role. */
  StoryExtras?: FunctionComponent<{ words: Words }>;
  menus?(words: Words): OptionMenu[];
  /** Fetched while the story is read. */
  Play: Later<PlayProps<T, Words>>;
  Ending: FunctionComponent<EndingProps<T, Words>>;
  /** A panel of the ending's card, shown ahead of the high scores. */
  summary?: { title(words: Words): string; Panel: FunctionComponent<EndingProps<T, Words>> };
  /** More buttons on the ending's card. */
  EndingExtras?: FunctionComponent<{ words: Words }>;
  /** What a player's runs have earned, for the progress page: medals, stars, an album. */
  Keepsakes?: FunctionComponent<{ words: Words; runs: readonly RunProps<T>[] }>;
  /** Without it, the teacher reads a mistake's name and sees no picture. */
  teller?(words: Words): Promise<Teller<T>>;
}

export interface LoadedGame {
  screens: Screens;
  words: GameWords;
}
