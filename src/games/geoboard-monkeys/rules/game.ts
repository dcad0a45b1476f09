import * as v from 'valibot';
import { type Change, type Coaching, difficulties, type Game, type Refusal } from '../../../engine/game.ts';
import type { Streams } from '../../../engine/random.ts';
import { wonRounds } from './album.ts';
import { firstRepeat, isTree, type Point, trees, without } from './board.ts';
import { judge, winsRound } from './judge.ts';
import { type Puzzle, puzzleFor } from './puzzle.ts';
import { type Shape, shapes } from './shapes.ts';
import { solutionNear } from './solve.ts';
import type { GeoboardTypes } from './types.ts';

export type { GeoboardTypes };

type State = GeoboardTypes['state'];
type View = GeoboardTypes['view'];
type Reason = GeoboardTypes['reason'];

export const TROOP_SIZE: number = 12;
/** Seven cannot make an octagon. */
export const SMALLEST_TROOP: number = 8;
const BANANAS_PER_ROUND = 100;
const MAX_FREE_RETRIES = 1000;

/** Monkeys scattered at random usually make these, unless an area is asked for. */
const PASSED_BY_LUCK: readonly Shape[] = ['triangle', 'scalene-triangle', 'pentagon', 'hexagon', 'octagon'];

// Adding 0 turns -0 into 0.
const coordinate = v.pipe(
  v.number(),
  v.transform((value) => value + 0),
);
const placement = v.pipe(
  v.custom<Point[]>((input) => Array.isArray(input) && input.length <= trees.length),
  v.array(v.object({ x: coordinate, y: coordinate })),
);

function roundOf({ roundsCompleted }: Pick<State, 'roundsCompleted'>): { round: number; shape: Shape } {
  const round = Math.min(roundsCompleted + 1, shapes.length);
  return { round, shape: shapes[round - 1] as Shape };
}

function puzzleOf(state: Pick<State, 'roundsCompleted' | 'difficulty'>, streams: Streams): Puzzle {
  const { round, shape } = roundOf(state);
  return puzzleFor(shape, state.difficulty, streams(`round ${round}`));
}

function view(state: State): View {
  const { pinned, area } = state.puzzle;
  return {
    ...roundOf(state),
    monkeysLeft: state.monkeysLeft,
    score: state.roundsCompleted * BANANAS_PER_ROUND,
    pinned,
    ...(area !== undefined && { area }),
    specialCases: state.specialCases,
  };
}

function placementFault(monkeys: readonly Point[], state: State): Reason | undefined {
  if (monkeys.length > state.monkeysLeft) return 'too-many-monkeys';
  if (!monkeys.every(isTree)) return 'not-a-tree';
  if (firstRepeat(monkeys)) return 'same-tree';
  return without(state.puzzle.pinned, monkeys).length > 0 ? 'pinned-missing' : undefined;
}

/** Skill is being right first time, in a round that luck would not win. */
function coaching(state: State, mistake?: GeoboardTypes['mistake']): Coaching<GeoboardTypes['mistake']> {
  const { shape } = roundOf(state);
  const needsThought = !PASSED_BY_LUCK.includes(shape) || (state.difficulty === 'hard' && shape !== 'octagon');
  return {
    type: 'coaching',
    ...(mistake && { mistake }),
    ...(needsThought && !state.missedThisRound && { skill: mistake ? 0 : 1 }),
  };
}

function generate(state: State, monkeys: readonly Point[], streams: Streams): Change<GeoboardTypes> | Refusal<Reason> {
  const reason = monkeys.length < 3 ? 'too-few-monkeys' : placementFault(monkeys, state);
  if (reason) return { reason };
  const goal = view(state);
  const judgement = judge(monkeys, goal);
  const verdict = { type: 'verdict', ...judgement } as const;

  if (winsRound(judgement, goal)) {
    const next = { ...state, roundsCompleted: state.roundsCompleted + 1, missedThisRound: false };
    if (next.roundsCompleted < shapes.length) next.puzzle = puzzleOf(next, streams);
    const won = { type: 'round-won', round: goal.round, bananas: BANANAS_PER_ROUND } as const;
    return { state: next, events: [verdict, won, coaching(state)] };
  }
  if (judgement.verdict === 'special-case') {
    if (state.freeRetries >= MAX_FREE_RETRIES) return { reason: 'too-many-retries' };
    return {
      state: { ...state, freeRetries: state.freeRetries + 1, missedThisRound: true },
      events: [verdict, { ...coaching(state, 'special-case'), retry: true }],
    };
  }
  const monkeysLeft = state.monkeysLeft - 1;
  const from = without([...monkeys, ...judgement.flat], goal.pinned).at(-1) as Point;
  return {
    state: { ...state, monkeysLeft, missedThisRound: true },
    events: [verdict, { type: 'monkey-taken', from, monkeysLeft }, coaching(state, judgement.mistake)],
  };
}

export const geoboardMonkeys: Game<GeoboardTypes> = {
  id: 'geoboard-monkeys',
  rules: 1,
  options: v.strictObject({
    difficulty: v.optional(v.picklist(difficulties), 'easy'),
    specialCases: v.optional(v.picklist(['retry', 'accept']), 'retry'),
  }),
  move: v.variant('type', [
    v.object({ type: v.literal('generate'), monkeys: placement }),
    v.object({ type: v.literal('hint'), monkeys: v.optional(placement, []) }),
  ]),
  start(options, streams) {
    const opening = { ...options, roundsCompleted: 0, monkeysLeft: TROOP_SIZE, missedThisRound: false, freeRetries: 0 };
    return { ...opening, puzzle: puzzleOf(opening, streams) };
  },
  play: (state, { monkeys }, streams) => generate(state, monkeys, streams),
  hint(state, { monkeys }) {
    const reason = monkeys.length > 0 && placementFault(monkeys, state);
    if (reason) return { reason };
    return () => ({ type: 'hint', solution: solutionNear(monkeys, roundOf(state).shape, state.puzzle) });
  },
  view,
  result({ roundsCompleted, monkeysLeft }) {
    if (roundsCompleted < shapes.length && monkeysLeft >= SMALLEST_TROOP) return undefined;
    return { outcome: monkeysLeft < SMALLEST_TROOP ? 'lost' : 'won', roundsCompleted, monkeysLeft };
  },
  question({ events: [verdict], before: { round, shape, pinned, area } }) {
    if (verdict?.type !== 'verdict') return undefined;
    const answer = [verdict.verdict, verdict.mistake, verdict.families[0]].join(' ');
    return { number: round, asked: { shape, pinned, area }, answer };
  },
  levels: (state) => state.roundsCompleted,
  ranking: { stars: (steps) => wonRounds(steps).reduce((sum, { stars }) => sum + stars, 0) },
};
