import { type Signal, signal } from '@preact/signals';
import type { PupilView, RunSummary } from '../../classroom/answers.ts';
import type { RunRecord } from '../../play/record.ts';
import { ask, isUnknown, troubleOf } from '../platform/http.ts';
import { type Device, Exchange } from './exchange.ts';

/** A receipt carries the same news as a poll, so a pupil who keeps moving never asks. */
const ASK_AFTER_MS = 2000;
/** One lost request is not worth telling a child about, nor lifting a pause for. */
const FAILURES_UNTIL_OFFLINE = 2;
/**
 * A refused card may be good again: a server flooded with wrong codes refuses good ones too, and a deleted class can
 * be restored. Asking again soon would count against the school.
 */
const REST_AFTER_REFUSAL_MS = 60_000;
const FETCHED_TOGETHER = 4;

/** A pause ends with the connection, so a server that has gone locks nobody out. */
type Connection = 'in-class' | 'paused' | 'offline' | 'removed' | 'old-card';

/** Keeps one card in touch with the server, one trip at a time. */
export class Sync {
  readonly connection: Signal<Connection> = signal('in-class');
  readonly secret: string;
  private readonly exchange: Exchange;
  private readonly onView: (view: PupilView) => void;
  private readonly waiting = new Map<string, RunRecord>();
  /** Ended runs from other devices. They are fetched a few at a time, so that no move waits for them all. */
  private history: RunSummary[] = [];
  /** The server's count of changes, if this device has seen them all. Undefined while it is behind. */
  private revision: number | undefined;
  private failures = 0;
  private lastTrip = -ASK_AFTER_MS;
  private restUntil = 0;
  private trip: Promise<void> | undefined;

  constructor(pupil: Pick<PupilView, 'id' | 'card'>, device: Device, onView: (view: PupilView) => void) {
    this.secret = pupil.card;
    this.onView = onView;
    this.exchange = new Exchange(pupil, device, (view) => {
      this.hear(view);
      if (this.revision !== undefined) this.revision++;
    });
  }

  send(record: RunRecord): Promise<void> {
    this.waiting.set(record.id, record);
    return this.go();
  }

  /** Compares everything with the server, as after a time away. It never fails: what is left is tried again. */
  async catchUp(): Promise<void> {
    await this.trip;
    this.revision = undefined;
    await this.go();
  }

  /** Takes in an answer from the server, which also proves that the card is good. */
  hear(view: PupilView): void {
    this.onView(view);
    // Another device has played, or the server has been restored from a backup.
    if (view.revision !== this.revision) this.revision = undefined;
    this.failures = 0;
    this.restUntil = 0;
    this.connection.value = view.paused ? 'paused' : 'in-class';
  }

  /** Call it often. It asks for news every two seconds if the pupil `isHere`, and otherwise only finishes its work. */
  async poll(isHere: boolean): Promise<void> {
    const hasWork = this.revision === undefined && !['removed', 'old-card'].includes(this.connection.peek());
    if ((hasWork || isHere) && performance.now() - this.lastTrip >= ASK_AFTER_MS) await this.go();
  }

  private go(): Promise<void> {
    if (performance.now() < this.restUntil) return Promise.resolve();
    this.trip ??= this.travel()
      .catch((error) => this.fail(error))
      .finally(() => {
        this.trip = undefined;
        this.lastTrip = performance.now();
        if (this.history.length > 0 || (this.waiting.size > 0 && this.revision !== undefined)) void this.go();
      });
    return this.trip;
  }

  private async travel(): Promise<void> {
    const fetching = this.revision === undefined ? [] : this.history.splice(0, FETCHED_TOGETHER);
    await Promise.all(fetching.map((summary) => this.exchange.fetch(summary)));
    if (this.revision === undefined || this.waiting.size + fetching.length === 0) await this.askForNews();
    for (const [id, record] of this.waiting) {
      this.waiting.delete(id);
      await this.exchange.send(record);
    }
    if (this.revision === undefined) await this.askForNews();
  }

  private async askForNews(): Promise<void> {
    const view = await ask<PupilView>(this.secret, 'GET', 'pupil');
    this.hear(view);
    if (this.revision !== undefined) return;
    this.revision = view.revision;
    this.history = await this.exchange.catchUp();
  }

  private fail(error: unknown): void {
    this.revision = undefined;
    this.history = [];
    const trouble = troubleOf(error);
    const isOldCard = trouble === 'unknown-secret' || this.connection.peek() === 'old-card';
    if (isOldCard || isUnknown(trouble)) this.restUntil = performance.now() + REST_AFTER_REFUSAL_MS;
    if (trouble === 'removed') this.connection.value = 'removed';
    else if (isOldCard) this.connection.value = 'old-card';
    else if (isUnknown(trouble) || ++this.failures >= FAILURES_UNTIL_OFFLINE) this.connection.value = 'offline';
  }
}
