// What every language needs to tell a night the same way.

/** A chance in tenths. Rounding never makes a doubtful night sure, or a possible one hopeless. */
export type NightsInTen = 'all' | 'nearly-all' | number | 'hardly-any' | 'none';

export function nightsInTen(chance: number): NightsInTen {
  if (chance >= 1) return 'all';
  if (chance <= 0) return 'none';
  const nights = Math.round(10 * chance);
  if (nights === 10) return 'nearly-all';
  return nights === 0 ? 'hardly-any' : nights;
}

/** One of an event's lines, picked by facts of the event, so that nights differ and a replay reads the same. */
export function oneOf(lines: readonly [string, ...string[]], facts: number): string {
  return lines[facts % lines.length] as string;
}
