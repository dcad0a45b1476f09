import { openRun } from '../../../../engine/open.ts';
import { Session } from '../../../../engine/session.ts';
import type { Point } from '../board.ts';
import { type GeoboardTypes, geoboardMonkeys } from '../game.ts';
import type { Shape } from '../shapes.ts';

type Geoboard = Session<GeoboardTypes>;

export function start(options: Partial<GeoboardTypes['options']> = {}, seed: string = 'test'): Geoboard {
  return new Session(geoboardMonkeys, seed, options);
}

/** The events of a move that must be accepted. */
export function generate(session: Geoboard, monkeys: readonly Point[]): GeoboardTypes['event'][] {
  const played = session.play({ type: 'generate', monkeys });
  if (!played.ok) throw new Error(`Refused: ${played.reason}`);
  return played.events;
}

/** The hint for an empty board, asked of a copy so that the session counts none. */
export function answer(session: Geoboard): Point[] {
  const played = openRun([geoboardMonkeys], session.toJSON()).play({ type: 'hint', monkeys: [] });
  const [hint] = played.ok ? played.events : [];
  if (hint?.type !== 'hint') throw new Error('No hint was given');
  return hint.solution;
}

/** Wins rounds until `shape` is asked for, or to the end. */
export function playTo(session: Geoboard, shape?: Shape): Geoboard {
  while (!session.result && session.view.shape !== shape) generate(session, answer(session));
  return session;
}
