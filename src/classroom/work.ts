// What is kept beside each pupil as their moves arrive, so that neither the grid nor a report reads old runs.
import { isCoaching } from '../engine/game.ts';
import type { Step } from '../engine/session.ts';
import type { GameId } from '../games/rules.ts';
import type { Place, PupilCell } from './answers.ts';

const STUCK_AFTER = 3;
const SLACK_MS = 5000;

/** Finds a stored move again. */
export interface Bookmark {
  run: string;
  /** From 0. */
  move: number;
  at: number;
}

/** What one move showed. */
export interface Finding {
  bookmark: Bookmark;
  hint: boolean;
  coaching?: { mistake?: string; skill?: number; retry?: true };
}

export interface Standing extends Pick<PupilCell, 'place' | 'latestMistake' | 'mistakesInARow'> {
  lastAttempt: Bookmark | null;
}

export interface Tally {
  runs: number;
  attempts: number;
  hints: number;
  levels: number;
  skillSum: number;
  skillCount: number;
  mistakes: Record<string, { count: number; last: Bookmark }>;
}

export type Tallies = Partial<Record<GameId, Tally>>;

export const NOT_STARTED: Standing = { place: null, latestMistake: null, mistakesInARow: 0, lastAttempt: null };

const NO_WORK: Tally = { runs: 0, attempts: 0, hints: 0, levels: 0, skillSum: 0, skillCount: 0, mistakes: {} };

export function findingOf({ move, events }: Pick<Step, 'move' | 'events'>, bookmark: Bookmark): Finding {
  return { bookmark, hint: move.type === 'hint', coaching: events.find(isCoaching) };
}

/** Whether a place was reached before a moment, by more than a slow network or two instances' clocks could explain. */
export function isBefore({ at }: Place, moment: number): boolean {
  return at < moment - SLACK_MS;
}

export function isStuck({ mistakesInARow }: Standing): boolean {
  return mistakesInARow >= STUCK_AFTER;
}

/** A sound move ends a row of mistakes. A hint or a free retry leaves it as it is. */
export function standingAfter(before: Standing, place: Place, findings: readonly Finding[]): Standing {
  const standing = { ...before, place };
  for (const { bookmark, coaching } of findings) {
    if (!coaching) continue;
    const { mistake } = coaching;
    standing.lastAttempt = bookmark;
    if (coaching.retry) continue;
    standing.mistakesInARow = mistake ? standing.mistakesInARow + 1 : 0;
    if (mistake) standing.latestMistake = { game: place.game, mistake };
  }
  return standing;
}

export function talliesAfter(before: Tallies, place: Place, findings: readonly Finding[], isNewRun: boolean): Tallies {
  if (findings.length === 0) return before;
  const earlier = before[place.game] ?? NO_WORK;
  const tally = {
    ...earlier,
    runs: Math.max(1, earlier.runs + Number(isNewRun)),
    levels: Math.max(earlier.levels, place.levels),
    mistakes: { ...earlier.mistakes },
  };
  for (const { bookmark, hint, coaching } of findings) {
    if (hint) tally.hints++;
    if (!coaching) continue;
    const { mistake, skill } = coaching;
    tally.attempts++;
    if (mistake) tally.mistakes[mistake] = { count: (tally.mistakes[mistake]?.count ?? 0) + 1, last: bookmark };
    if (skill === undefined) continue;
    tally.skillSum += skill;
    tally.skillCount++;
  }
  return { ...before, [place.game]: tally };
}
