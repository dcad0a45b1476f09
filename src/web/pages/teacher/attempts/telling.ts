import type { JSX } from 'preact';
import type { GameTypes } from '../../../../engine/game.ts';
import type { Step } from '../../../../engine/session.ts';
import type { AllWords } from '../context.ts';

/** A move for an adult to read: a plain picture that prints well, and sentences that say all that it shows. */
export interface Telling {
  picture: JSX.Element;
  lines: readonly (string | undefined | false)[];
}

export type Teller<T extends GameTypes> = (step: Step<T>, words: AllWords) => Telling | undefined;
