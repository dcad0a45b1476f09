import type { SharedSentences } from './en/shared.ts';

/** A chance in tenths. Rounding never makes a doubtful night sure, or a possible one hopeless. */
export function outlook({ outlooks }: SharedSentences, chance: number): string {
  const nights = Math.round(10 * chance);
  if (nights === 10) return chance >= 1 ? outlooks.all : outlooks.nearlyAll;
  if (nights === 0) return chance <= 0 ? outlooks.none : outlooks.hardlyAny;
  return outlooks.about(nights);
}

/** One of an event's lines, picked by facts of the event, so that nights differ and a replay reads the same. */
export function oneOf(lines: readonly string[], facts: number): string {
  return lines[facts % lines.length] as string;
}
