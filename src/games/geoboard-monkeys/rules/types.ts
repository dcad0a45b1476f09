import type { Coaching, Difficulty, GameTypes } from '../../../engine/game.ts';
import type { Point } from './board.ts';
import type { Judgement, Mistake } from './judge.ts';
import type { Puzzle } from './puzzle.ts';
import type { Goal, SpecialCases } from './shapes.ts';

interface Options {
  difficulty: Difficulty;
  specialCases: SpecialCases;
}

type Move = { type: 'generate'; monkeys: readonly Point[] } | { type: 'hint'; monkeys: readonly Point[] };

interface State extends Options {
  roundsCompleted: number;
  monkeysLeft: number;
  puzzle: Puzzle;
  missedThisRound: boolean;
  freeRetries: number;
}

interface View extends Goal {
  /** From 1. */
  round: number;
  monkeysLeft: number;
  /** The bananas. */
  score: number;
  pinned: Point[];
}

type Event =
  | ({ type: 'verdict' } & Judgement)
  | { type: 'round-won'; round: number; bananas: number }
  | { type: 'monkey-taken'; from: Point; monkeysLeft: number }
  | { type: 'hint'; solution: Point[] }
  | Coaching<Mistake | 'special-case'>;

type Reason =
  'too-few-monkeys' | 'too-many-monkeys' | 'not-a-tree' | 'same-tree' | 'pinned-missing' | 'too-many-retries';

export interface GeoboardTypes extends GameTypes {
  id: 'geoboard-monkeys';
  options: Options;
  move: Move;
  state: State;
  view: View;
  event: Event;
  reason: Reason;
  mistake: Mistake | 'special-case';
  result: { outcome: 'won' | 'lost'; roundsCompleted: number; monkeysLeft: number };
}
