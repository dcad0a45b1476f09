import type { Step } from '../../../engine/session.ts';
import type { Point } from './board.ts';
import type { Judgement } from './judge.ts';
import { type Shape, shapes } from './shapes.ts';
import type { GeoboardTypes } from './types.ts';

type Steps = readonly Step<GeoboardTypes>[];

interface WonRound {
  /** The shape that won it. */
  built: Judgement;
  /** One for the shape, one for losing no monkey, and one for taking no hint. */
  stars: number;
}

export interface AlbumPage {
  shape: Shape;
  /** The most that one round has earned, or 0 if the shape has not been built. */
  stars: number;
  /** The different shapes built, the latest first. The same shape on other trees counts once. */
  built: Judgement[];
}

/** A run's won rounds, in order. Stars come from the steps because a hint leaves no trace in the state. */
export function wonRounds(steps: Steps): WonRound[] {
  const rounds: WonRound[] = [];
  let noMonkeyLost = true;
  let noHint = true;
  for (const { move, events } of steps) {
    const [built, outcome] = events;
    if (move.type === 'hint') noHint = false;
    if (outcome?.type === 'monkey-taken') noMonkeyLost = false;
    if (built?.type !== 'verdict' || outcome?.type !== 'round-won') continue;
    rounds.push({ built, stars: 1 + Number(noMonkeyLost) + Number(noHint) });
    noMonkeyLost = true;
    noHint = true;
  }
  return rounds;
}

/** The same for two figures when one is the other slid across the board. */
function fingerprint({ outline, sides }: Judgement): string {
  const left = Math.min(...outline.map(({ x }) => x));
  const bottom = Math.min(...outline.map(({ y }) => y));
  const place = ({ x, y }: Point): string => `${x - left},${y - bottom}`;
  return sides
    .map(({ from, to }) => [place(from), place(to)].sort().join('-'))
    .sort()
    .join(' ');
}

/** One page for each of the eleven shapes, from the steps of a player's runs, the oldest run first. */
export function albumOf(runs: readonly Steps[]): AlbumPage[] {
  const latestFirst = runs.flatMap(wonRounds).reverse();
  return shapes.map((shape) => {
    const rounds = latestFirst.filter(({ built }) => built.shape === shape);
    const different = new Map(rounds.map(({ built }) => [fingerprint(built), built]));
    return { shape, stars: Math.max(0, ...rounds.map(({ stars }) => stars)), built: [...different.values()] };
  });
}
