import * as v from 'valibot';
import { check } from './check.ts';
import type { HintEvent } from './game.ts';
import { type CommonReason, type Game, type GameTypes, isCoaching } from './game.ts';
import { type Streams, streamsOf } from './random.ts';
import { isSeed, MAX_SEED_LENGTH, RUN_FORMAT, type SavedRun } from './saved.ts';

const MAX_HINTS = 1000;

export type Played<T extends GameTypes> =
  { ok: true; events: T['event'][] } | { ok: false; reason: T['reason'] | CommonReason };

export type Result<T extends GameTypes> = T['result'] & { score: number; hints: number };

/** An accepted move and what it did. A replayed hint has no events. */
export interface Step<T extends GameTypes = GameTypes> {
  move: T['move'];
  events: T['event'][];
  before: T['view'];
  after: T['view'];
  /** A hint may have given this move away. */
  hinted?: true;
}

/** A move that follows a hint may be a copy of it, so it says nothing of the player's skill. */
function unmeasured<Event extends { type: string }>(event: Event): Event {
  if (!isCoaching(event)) return event;
  const { skill: _, ...rest } = event;
  return rest as unknown as Event;
}

/** A run being played. What it hands out is shared, so callers only read it; the library hands out copies. */
export class Session<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly seed: string;
  readonly options: T['options'];
  readonly steps: Step<T>[] = [];
  view: T['view'];
  hints: number = 0;
  private readonly moves: T['move'][] = [];
  private state: T['state'];
  private readonly streams: Streams;

  /** Throws if the seed or an option is wrong. */
  constructor(game: Game<T>, seed: string, options: unknown = {}) {
    if (!isSeed(seed)) throw new Error(`A seed must be a string of up to ${MAX_SEED_LENGTH} characters`);
    this.game = game;
    this.seed = seed;
    this.options = check(game.options, options, `Bad option for ${game.id}`);
    this.streams = streamsOf(seed);
    this.state = game.start(this.options, this.streams);
    this.view = game.view(this.state);
  }

  get result(): Result<T> | undefined {
    const result = this.game.result(this.state);
    return result && { ...result, score: this.view.score, hints: this.hints };
  }

  get levels(): number {
    return this.game.levels(this.state);
  }

  /** Never throws. A refused move changes nothing. */
  play(move: unknown): Played<T> {
    return this.apply(move, true);
  }

  /** Plays a move that was made earlier, so a hint is counted and not solved. */
  replayMove(move: unknown): Played<T> {
    return this.apply(move, false);
  }

  /** The answer to the last move, if that asked for a hint. A replayed hint is solved now. */
  lastHint(): HintEvent<T> | undefined {
    const last = this.steps.at(-1);
    if (last?.move.type !== 'hint') return undefined;
    const solve = this.game.hint(this.state, last.move as Extract<T['move'], { type: 'hint' }>);
    return 'reason' in solve ? undefined : ((last.events[0] ?? solve()) as HintEvent<T>);
  }

  toJSON(): SavedRun<T['id'], T['options'], T['move']> {
    const { game, seed, options } = this;
    return { format: RUN_FORMAT, game: game.id, rules: game.rules, seed, options, moves: [...this.moves] };
  }

  private apply(input: unknown, solveHints: boolean): Played<T> {
    if (this.game.result(this.state)) return { ok: false, reason: 'game-over' };
    const move = this.read(input);
    if (!move) return { ok: false, reason: 'invalid-move' };
    const before = this.view;
    const hinted = move.type !== 'hint' && this.isHinted();
    let events: T['event'][];
    if (move.type === 'hint') {
      if (this.hints >= MAX_HINTS) return { ok: false, reason: 'too-many-hints' };
      const solve = this.game.hint(this.state, move as Extract<T['move'], { type: 'hint' }>);
      if ('reason' in solve) return { ok: false, reason: solve.reason };
      events = solveHints ? [solve()] : [];
      this.hints++;
    } else {
      const change = this.game.play(this.state, move as Exclude<T['move'], { type: 'hint' }>, this.streams, hinted);
      if ('reason' in change) return { ok: false, reason: change.reason };
      events = hinted ? change.events.map(unmeasured) : change.events;
      this.state = change.state;
      this.view = this.game.view(change.state);
    }
    this.moves.push(move);
    this.steps.push({ move, events, before, after: this.view, ...(hinted && { hinted }) });
    return { ok: true, events };
  }

  private isHinted(): boolean {
    const last = this.steps.at(-1);
    return last?.move.type === 'hint' || Boolean(last?.hinted && this.game.hintOutlasts?.(last.move, last.events));
  }

  private read(input: unknown): T['move'] | undefined {
    try {
      const parsed = v.safeParse(this.game.move, input, { abortEarly: true });
      return parsed.success ? parsed.output : undefined;
    } catch {
      // A getter or a proxy in the caller's move threw.
      return undefined;
    }
  }
}
