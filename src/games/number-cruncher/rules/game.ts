import * as v from 'valibot';
import { type Change, difficulties, type Game, type Refusal } from '../../../engine/game.ts';
import type { Streams } from '../../../engine/random.ts';
import { coach, halvingTries, judge, middleOf, narrow, sizeOf } from './halving.ts';
import { FIRST_MAX, layoutOf, nextMax, pointsFor } from './levels.ts';
import { drawSecret } from './secret.ts';
import type { CruncherEvent, CruncherState, CruncherTypes, CruncherView, SolvedTrack, Track } from './types.ts';

export type { CruncherTypes };

function openLevel(level: number, max: number, bank: number, score: number): CruncherView {
  const { tracks: length, tries } = layoutOf(max);
  const tracks = Array.from({ length }, () => ({ guesses: [] }));
  return { level, max, tracks, track: 1, low: 1, high: max, tries, triesLeft: tries, earned: 0, bank, score };
}

/** A track's secret is drawn as the track opens, so that no one move pays for a whole level. */
function openTrack(state: Omit<CruncherState, 'view' | 'draw'>, view: CruncherView, streams: Streams): CruncherState {
  return { ...state, view, draw: drawSecret(streams(`level ${view.level} track ${view.track}`), view.max) };
}

function summarise({ guesses }: Track, { max, tries }: CruncherView): SolvedTrack {
  const secret = guesses.at(-1)?.value as number;
  return { guesses, secret, spares: Math.max(0, tries - guesses.length), halving: halvingTries(max, secret) };
}

function completeLevel(state: CruncherState, view: CruncherView, streams: Streams): Change<CruncherTypes> {
  const { level, max, earned } = view;
  const bank = view.bank + earned;
  const points = pointsFor(bank, earned);
  const score = view.score + points.points;
  const tracks = view.tracks.map((track) => summarise(track, view));
  const event = { type: 'level-complete' as const, level, max, tracks, earned, bank, ...points, score };
  const completed = { ...state, levelsCompleted: [...state.levelsCompleted, max] };
  const next = level === state.finishLine ? undefined : nextMax(max);
  if (!next) return { state: { ...completed, view: { ...view, bank, score }, outcome: 'won' }, events: [event] };
  return {
    state: openTrack(completed, openLevel(level + 1, next, bank, score), streams),
    events: [{ ...event, nextMax: next }],
  };
}

/** `view` already shows the right guess. */
function solveTrack(state: CruncherState, view: CruncherView, used: number, streams: Streams): Change<CruncherTypes> {
  const { track, max, triesLeft: spares } = view;
  const solved: CruncherEvent = { type: 'track-solved', track, max, used, spares, ...state.draw };
  const earned = view.earned + spares;
  if (track < view.tracks.length) {
    const next = { ...view, track: track + 1, low: 1, high: max, triesLeft: view.tries, earned };
    return { state: openTrack(state, next, streams), events: [solved] };
  }
  const level = completeLevel(state, { ...view, earned }, streams);
  return { state: level.state, events: [solved, ...level.events] };
}

function play(
  state: CruncherState,
  { value }: { value: number },
  streams: Streams,
): Change<CruncherTypes> | Refusal<CruncherTypes['reason']> {
  const before = state.view;
  const earlier = (before.tracks[before.track - 1] as Track).guesses;
  if (!Number.isInteger(value)) return { reason: 'not-a-whole-number' };
  if (value < 1 || value > before.max) return { reason: 'out-of-range' };
  if (earlier.some((guess) => guess.value === value)) return { reason: 'already-guessed' };

  const guess = judge(value, state.draw.secret);
  const { low, high } = narrow(before, guess);
  const tracks = [...before.tracks];
  tracks[before.track - 1] = { guesses: [...earlier, guess] };
  const { level, max, track, tries, earned, score } = before;
  const spendsSpare = before.triesLeft === 0;
  const triesLeft = spendsSpare ? 0 : before.triesLeft - 1;
  const bank = spendsSpare ? before.bank - 1 : before.bank;
  // Named one by one: spreading the old view here slows every move by a sixth.
  const view = { level, max, tracks, track, low, high, tries, triesLeft, earned, bank, score };
  const events: CruncherEvent[] = spendsSpare ? [{ type: 'spare-spent', bank }] : [];
  const coaching = coach(value, before, earlier.at(-1));

  if (guess.answer === 'correct') {
    const solved = solveTrack(state, view, earlier.length + 1, streams);
    return { state: solved.state, events: [...events, ...solved.events, coaching] };
  }
  events.push({ type: guess.answer, value, low, high, ruledOut: sizeOf(before) - sizeOf(view) });
  const out = view.triesLeft === 0 && view.bank === 0;
  if (out) events.push({ type: 'out-of-tries', secret: state.draw.secret });
  events.push(coaching);
  return { state: { ...state, view, outcome: out ? 'lost' : undefined }, events };
}

export const numberCruncher: Game<CruncherTypes> = {
  id: 'number-cruncher',
  rules: 1,
  options: v.strictObject({
    difficulty: v.optional(v.picklist(difficulties), 'easy'),
    levels: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1))),
  }),
  move: v.variant('type', [
    v.object({ type: v.literal('guess'), value: v.number() }),
    v.object({ type: v.literal('hint') }),
  ]),
  start({ difficulty, levels }, streams) {
    const view = openLevel(1, FIRST_MAX[difficulty], 0, 0);
    return openTrack({ levelsCompleted: [], finishLine: levels, outcome: undefined }, view, streams);
  },
  play,
  hint:
    ({ view }) =>
    () => ({ type: 'hint', guess: middleOf(view) }),
  view: (state) => state.view,
  result: ({ outcome, levelsCompleted }) => outcome && { outcome, levelsCompleted },
  levels: (state) => state.levelsCompleted.length,
  ranking: { lastLevel: (options) => options.levels },
};
