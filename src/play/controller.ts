import type { CommonReason, Game, GameTypes, HintMove } from '../engine/game.ts';
import { freshId } from '../engine/id.ts';
import { tryOpenRun } from '../engine/open.ts';
import { extendsRun } from '../engine/saved.ts';
import { Session, type Step } from '../engine/session.ts';
import { type Hint, hintIn } from './hint.ts';
import { newRecord, type RunRecord, updatedRecord } from './record.ts';
import { displaced, fits, type Wanted } from './slots.ts';
import type { RunStore, Source } from './store.ts';

export interface OpenRun<T extends GameTypes = GameTypes> {
  record: RunRecord;
  /** For reading only. It is a new one whenever the run has been replaced rather than played on. */
  session: Session<T>;
  hint?: Hint<T>;
  /** What replaced the run that was open, until the next move. */
  changedBy?: Source;
}

type Refused<T extends GameTypes> = { ok: false; reason: T['reason'] | CommonReason };
export type Moved<T extends GameTypes> = { ok: true; step: Step<T> } | Refused<T>;
export type Hinted<T extends GameTypes> = { ok: true; hint: Hint<T> } | Refused<T>;

/** Owns one player's run of one game: it opens, starts, plays and saves it, and follows changes made elsewhere. */
export class Controller<T extends GameTypes = GameTypes> {
  /** Replaced, never changed. */
  run: OpenRun<T> | undefined;
  readonly player: string;
  private readonly game: Game<T>;
  private readonly store: RunStore;
  private readonly now: () => number;
  private readonly listeners = new Set<(source: Source) => void>();

  constructor(setup: { game: Game<T>; player: string; store: RunStore; now(): number }) {
    this.game = setup.game;
    this.player = setup.player;
    this.store = setup.store;
    this.now = setup.now;
  }

  /** Tells of each change to `run`, and follows the store meanwhile. Gives the way to stop. */
  subscribe(listener: (source: Source) => void): () => void {
    const stopFollowing = this.store.subscribe((source) => source !== 'here' && void this.follow(source));
    this.listeners.add(listener);
    return () => {
      this.listeners.delete(listener);
      stopFollowing();
    };
  }

  /** Opens the run in progress, one that is `wanted` if there is a choice. Failing that, the finished run `ended`. */
  async open({ wanted, ended }: { wanted?: Wanted; ended?: string } = {}): Promise<void> {
    const runs = await this.inProgress();
    const chosen = runs.find(({ record }) => wanted && fits(record.run, wanted)) ?? runs[0];
    this.show(chosen ?? (await this.finished(ended)), 'here');
    if (chosen) await this.clearSlotFor(chosen.record, runs);
  }

  /** Starts a run at once, and ends the one in progress, which keeps its score. */
  async start({ seed, options }: Wanted): Promise<void> {
    const session = new Session(this.game, seed ?? freshId(), options);
    const record = newRecord({ player: this.player, chosenSeed: seed !== undefined }, session, this.now());
    this.keep(record, session);
    await this.clearSlotFor(record, await this.inProgress());
  }

  play(move: unknown): Moved<T> {
    if (!this.run) return { ok: false, reason: 'game-over' };
    const { record, session } = this.run;
    const played = session.play(move);
    if (!played.ok) return played;
    this.keep(updatedRecord(record, session, this.now()), session);
    return { ok: true, step: session.steps.at(-1) as Step<T> };
  }

  /**
   * Tells the next step of the hint. Only a first step is counted as a move. A hint that was put away starts over
   * uncounted if it `stillHelps`.
   */
  nextHint(move: HintMove<T>, stillHelps: (hint: Hint<T>) => boolean = () => false): Hinted<T> {
    const given = this.run?.hint;
    if (given && (given.told > 0 || stillHelps(given))) this.tell(given.told + 1);
    else {
      const played = this.play(move);
      if (!played.ok) return played;
    }
    return { ok: true, hint: this.run?.hint as Hint<T> };
  }

  hideHint(): void {
    if (this.run?.hint?.told) this.tell(0);
  }

  private tell(hintStep: number): void {
    if (this.run) this.keep({ ...this.run.record, hintStep }, this.run.session);
  }

  private keep(record: RunRecord, session: Session<T>): void {
    const saving = this.store.save(record);
    this.show({ record, session }, 'here');
    void saving.then((outcome) => {
      if (outcome === 'stale' && this.run?.session === session) void this.follow('tab', true);
    });
  }

  private show(run: OpenRun<T> | undefined, source: Source): void {
    const changedBy = source === 'here' || !this.run ? undefined : source;
    this.run = run && { ...run, hint: hintIn(run.session, run.record), changedBy };
    for (const listener of this.listeners) listener(source);
  }

  /** The one road by which another tab, a backup or another device changes the run. */
  private async follow(source: Source, wasRefused = false): Promise<void> {
    const session = this.run?.session;
    // An ending stays until the player leaves it.
    if (session?.result && !wasRefused) return;
    const runs = await this.inProgress();
    const own = runs.find(({ record }) => record.id === this.run?.record.id);
    const next = own ?? runs[0] ?? (await this.finished(this.run?.record.id));
    if (this.run?.session !== session) return;
    const isKnown = own && this.run ? extendsRun(this.run.record.run, own.record.run) : !next && !this.run;
    if (!isKnown) this.show(next, source);
  }

  private async inProgress(): Promise<OpenRun<T>[]> {
    return (await this.store.inProgress(this.player, this.game.id)).flatMap((record) => {
      const session = tryOpenRun(this.game, record.run);
      if (!session) this.store.passOver(record);
      return session ? { record, session } : [];
    });
  }

  private async finished(id: string | undefined): Promise<OpenRun<T> | undefined> {
    const record = id === undefined ? undefined : await this.store.read(id);
    const session = record?.player === this.player ? tryOpenRun(this.game, record.run) : undefined;
    return record && session?.result && { record, session };
  }

  private async clearSlotFor(holder: RunRecord, runs: readonly OpenRun<T>[]): Promise<void> {
    const others = runs
      .map(({ record }) => record)
      .filter((record) => record.id !== holder.id || !extendsRun(record.run, holder.run));
    await Promise.all(
      displaced([holder, ...others], (record) => record === holder).map((each) => this.store.save(each)),
    );
  }
}
