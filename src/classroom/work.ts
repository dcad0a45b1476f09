// What is kept beside each pupil as their moves arrive, so that neither the grid nor a report reads old runs.
import type { Coaching } from '../engine/game.ts';
import type { Session } from '../engine/session.ts';
import type { GameId } from '../games/rules.ts';
import { isSetGame, type SetTypes, skillIn } from '../play/puzzles/set.ts';
import type { Place, PupilCell } from './answers.ts';

/**
 * Names the coaching that summaries are worked out by. When it changes, the server works them all out again from the
 * stored runs. It is a fingerprint of the golden runs' summaries, and `work.test.ts` gives the new one.
 */
export const COACHING: string = '30339c2c';

/** What a slow network, or two instances' clocks, could explain. */
export const SLACK_MS: number = 5000;
const STUCK_AFTER = 3;

/** Finds a stored move again. */
export interface Bookmark {
  run: string;
  /** From 0. */
  move: number;
  at: number;
}

/** What one move showed, or that a run with no move yet was started. */
export interface Finding {
  bookmark: Bookmark;
  lesson: number;
  hint?: boolean;
  coaching?: Coaching;
  set?: Place['set'];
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

/** A pupil has a place on the grid exactly when they have a tally in this lesson. */
export interface Summary {
  standing: Standing;
  lesson: Tallies;
  all: Tallies;
}

/** A run's findings, in order. `lessonBefore` is that of the last finding that was counted before these, if any. */
export interface Stretch {
  run: Omit<Place, 'at'>;
  findings: readonly Finding[];
  lessonBefore?: number;
}

export const NOT_STARTED: Standing = { place: null, latestMistake: null, mistakesInARow: 0, lastAttempt: null };
export const NO_WORK: Summary = { standing: NOT_STARTED, lesson: {}, all: {} };

export function placeInSet({ game, options, view, levels }: Session): Place['set'] {
  if (!isSetGame(game)) return undefined;
  const { puzzle, endings, count } = view as SetTypes['view'];
  const total = skillIn(game.trail, puzzle.skill).hunt?.total(options.difficulty);
  return { skill: puzzle.skill, done: total ? levels : endings.length, of: total ?? count };
}

export function isStuck({ mistakesInARow }: Standing): boolean {
  return mistakesInARow >= STUCK_AFTER;
}

/**
 * Only a sound move ends a row of mistakes. A hint leaves it as it is, and so does a free retry that names none.
 * So does a puzzle that is solved with help: a child can get every first try wrong and every second try right.
 */
function stand(standing: Standing, { game, status, levels, moves }: Stretch['run'], finding: Finding): void {
  const { bookmark, coaching, set } = finding;
  standing.place = { game, status, levels, moves, at: bookmark.at, set };
  if (!coaching) return;
  const isHelped = set && coaching.skill === undefined && standing.lastAttempt?.run === bookmark.run;
  // The attempt to show the teacher is then the wrong one.
  if (isHelped && !coaching.mistake && standing.mistakesInARow > 0) return;
  standing.lastAttempt = bookmark;
  if (coaching.mistake) {
    standing.mistakesInARow++;
    standing.latestMistake = { game, mistake: coaching.mistake };
  } else if (!coaching.retry) standing.mistakesInARow = 0;
}

function count(tallies: Tallies, { game, levels }: Stretch['run'], findings: readonly Finding[], isNew: boolean): void {
  if (findings.length === 0) return;
  tallies[game] ??= { runs: 0, attempts: 0, hints: 0, levels: 0, skillSum: 0, skillCount: 0, mistakes: {} };
  const tally = tallies[game];
  tally.runs += Number(isNew);
  tally.levels = Math.max(tally.levels, levels);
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
}

/** `lesson` is the one under way. Moves that waited on an offline device do not take the grid back from later ones. */
export function summaryAfter(before: Summary, stretches: readonly Stretch[], lesson: number, now: number): Summary {
  const { standing, ...tallies } = structuredClone(before);
  const inLesson = stretches.flatMap(({ run, findings, lessonBefore }) => {
    const current = findings.filter((finding) => finding.lesson === lesson);
    count(tallies.all, run, findings, lessonBefore === undefined);
    count(tallies.lesson, run, current, lessonBefore !== lesson);
    return current.map((finding) => ({ run, finding }));
  });
  // A time that is still to come was given by a clock that has since been put back.
  const order = (at: number): number => (at > now + SLACK_MS ? 0 : at);
  const latest = order(standing.place?.at ?? 0);
  for (const { run, finding } of inLesson.sort((a, b) => order(a.finding.bookmark.at) - order(b.finding.bookmark.at))) {
    if (order(finding.bookmark.at) >= latest - SLACK_MS) stand(standing, run, finding);
    else if (finding.coaching?.mistake)
      standing.latestMistake ??= { game: run.game, mistake: finding.coaching.mistake };
  }
  return { standing, ...tallies };
}
