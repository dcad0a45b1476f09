import type { GameTypes } from '../engine/game.ts';
import type { Session, Step } from '../engine/session.ts';
import type { TypingWords } from '../text/game-words.ts';
import type { Translated } from '../text/index.ts';
import type { Output } from './output.ts';
import type { Reading } from './prompter.ts';

/** A typed line, split after the game's verb if it starts with one. */
export interface Typed {
  verb: string | undefined;
  rest: string;
}

/** How one game is typed and drawn. It holds no rule. */
export interface TerminalGame<T extends GameTypes = GameTypes> {
  /** A row of pictures for the splash. */
  poster: string;
  /** Whether a verb can be used now. That settles a short form which would otherwise be in doubt. */
  offers?(verb: string, view: T['view']): boolean;
  read(typed: Typed, view: T['view']): Reading<T['move']>;
  /** A more exact sentence than the catalogue's for a refusal. */
  refusal?(reason: string, view: T['view']): string | undefined;
  /** What a move did, in sentences. */
  news(step: Step<T>): string[];
  /** The position in sentences, for `--plain`. */
  describe(view: T['view']): string[];
  /** The position as a picture, with the news of the last move. It fits in 22 rows. */
  draw(view: T['view'], last: Step<T> | undefined): string[];
  /** A screen of its own, for a move that closes a level or a round. */
  interlude?(step: Step<T>): string[] | undefined;
  /** The move that asks for a hint, when that is more than its type. */
  hintMove?(rest: string, session: Session<T>): Reading<T['move']>;
  /** A hint in steps: a nudge first, the answer last. */
  hint(event: Extract<T['event'], { type: 'hint' }>, step: Step<T>): string[];
  review?(session: Session<T>): Promise<string[]>;
}

export interface TerminalEntry<T extends GameTypes> {
  icon: string;
  /** Short names, beside its id and its shown name. */
  aliases: readonly string[];
  typing: Translated<TypingWords<T>>;
  open(output: Output): Promise<TerminalGame<T>>;
}

export function eventOf<Event extends { type: string }, Type extends Event['type']>(
  step: { events: readonly Event[] } | undefined,
  type: Type,
): Extract<Event, { type: Type }> | undefined {
  return step?.events.find((event): event is Extract<Event, { type: Type }> => event.type === type);
}
