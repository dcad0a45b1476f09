import { streamsOf } from '../../../../engine/random.ts';
import { Session } from '../../../../engine/session.ts';
import { numberCruncher } from '../game.ts';
import { middleOf } from '../halving.ts';
import { drawSecret } from '../secret.ts';
import type { CruncherEvent, CruncherTypes } from '../types.ts';

export type CruncherSession = Session<CruncherTypes>;

export function start(seed: string, options: object = {}): CruncherSession {
  return new Session(numberCruncher, seed, options);
}

/** Peeks, by drawing the open track's secret again from the seed. */
export function secretOf({ seed, view }: CruncherSession): number {
  return drawSecret(streamsOf(seed)(`level ${view.level} track ${view.track}`), view.max).secret;
}

export function guess(session: CruncherSession, value: number): CruncherEvent[] {
  const played = session.play({ type: 'guess', value });
  if (!played.ok) throw new Error(`${value} was refused: ${played.reason}`);
  return played.events;
}

/** Makes wrong guesses on the open track, halving for as long as that misses. */
export function miss(session: CruncherSession, count: number): CruncherEvent[] {
  const secret = secretOf(session);
  return Array.from({ length: count }, () => {
    const { view } = session;
    const tried = view.tracks[view.track - 1]?.guesses.map(({ value }) => value) ?? [];
    let value = middleOf(view);
    while (value === secret || tried.includes(value)) value = (value % view.max) + 1;
    return guess(session, value);
  }).flat();
}

/** Solves the open track with exactly this many guesses. Gives the last one's events. */
export function solveIn(session: CruncherSession, guesses: number): CruncherEvent[] {
  miss(session, guesses - 1);
  return guess(session, secretOf(session));
}

/** Solves every track at once until the range is `max`. */
export function climbTo(session: CruncherSession, max: number): CruncherSession {
  while (session.view.max < max) solveIn(session, 1);
  return session;
}

export function halveToEnd(session: CruncherSession): CruncherSession {
  while (!session.result) guess(session, middleOf(session.view));
  return session;
}
