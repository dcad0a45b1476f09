import { type Game, type GameTypes, isCoaching } from '../engine/game.ts';
import type { Session, Step } from '../engine/session.ts';
import { Controller } from './controller.ts';
import type { Wanted } from './slots.ts';
import type { RunStore } from './store.ts';

const NOWHERE: RunStore = {
  inProgress: async () => [],
  read: async () => undefined,
  save: async () => 'saved',
  passOver: () => undefined,
  subscribe: () => () => undefined,
};

/** A new run that is nobody's, and is stored nowhere. */
export function unsavedRun<T extends GameTypes>(game: Game<T>, wanted: Wanted): Controller<T> {
  const controller = new Controller({ game, player: '', store: NOWHERE, now: () => 0 });
  void controller.start(wanted);
  return controller;
}

/** A copy of a run, as it stood after so many steps, that is stored nowhere. It has the same luck. */
export function practiceOf<T extends GameTypes>(session: Session<T>, steps: number): Controller<T> {
  const controller = unsavedRun(session.game, { seed: session.seed, options: session.options });
  for (const { move } of session.steps.slice(0, steps)) if (move.type !== 'hint') controller.play(move);
  return controller;
}

/** How a second try compares with the first. */
export function judgeTry(first: Step | undefined, second: Step): 'same' | 'good' | { mistake: string } {
  if (JSON.stringify(first?.move) === JSON.stringify(second.move)) return 'same';
  const mistake = second.events.find(isCoaching)?.mistake;
  return mistake ? { mistake } : 'good';
}
