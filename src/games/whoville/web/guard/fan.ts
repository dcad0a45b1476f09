// The paths fan out from the thief, at the bottom middle, to the houses along the top.

/** A place on a path. */
export interface Stride {
  /** From 0 at the houses to 1 at the thief. */
  down: number;
  /** From 0 below its house to 1 in the middle. */
  inward: number;
}

/** The footprints lie below the barrier, and above where the paths run together. */
const PRINTS_FROM = 0.34;
const PRINTS_TO = 0.7;
const LONGEST_STEP = 0.11;

/** From −1 for the first house to 1 for the last. */
export function sideOf(house: number, houses: number): number {
  return (2 * house - houses - 1) / (houses - 1);
}

/** A path is a quadratic curve. An outer one drops farther before it turns, so it goes round the inner ones. */
function dropOf(side: number): number {
  return 0.52 + 0.26 * side ** 2;
}

/** The path, in a unit square that reaches from its house to the middle. */
export function curveOf(side: number): string {
  const from = Number(side > 0);
  return `M${from} 0Q${from} ${dropOf(side)} ${1 - from} 1`;
}

export function strideAt(side: number, down: number): Stride {
  const drop = dropOf(side);
  const along = down / (drop + Math.sqrt(drop ** 2 + (1 - 2 * drop) * down));
  return { down, inward: along ** 2 };
}

/** A path's footprints, evenly spaced about the middle of their stretch. */
export function printsOn(side: number, count: number): Stride[] {
  const step = Math.min(LONGEST_STEP, (PRINTS_TO - PRINTS_FROM) / Math.max(1, count - 1));
  const first = (PRINTS_FROM + PRINTS_TO - step * (count - 1)) / 2;
  return Array.from({ length: count }, (_, print) => strideAt(side, first + print * step));
}
