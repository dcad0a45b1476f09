import { type Signal, signal } from '@preact/signals';
import type { PupilView } from '../../classroom/answers.ts';
import { ask, troubleOf } from '../platform/http.ts';
import { runStore } from '../platform/storage/runs.ts';
import { type Card, cards, currentCard, hasCard, keepCard } from './cards.ts';
import { Exchange } from './exchange.ts';

/** A receipt carries the same news as a poll, so a pupil who keeps moving never asks. */
const ASK_AFTER_MS = 2000;
const TICK_MS = 250;
/** One lost request is not worth telling a child about, nor lifting a pause for. */
const FAILURES_UNTIL_OFFLINE = 2;
/** A server flooded with wrong codes refuses good cards too. Asking again soon would count against the school. */
const REST_AFTER_FLOOD_MS = 60_000;
const RETURNS = ['visibilitychange', 'online'];

/** How a pupil stands with their class. A pause ends with the connection, so a server that has gone locks nobody out. */
type Standing = 'in-class' | 'paused' | 'offline' | 'removed' | 'old-card';

/** Keeps one card in touch with the server, one request at a time. */
class Sync {
  readonly standing: Signal<Standing> = signal('in-class');
  readonly secret: string;
  private readonly pupil: string;
  private readonly exchange: Exchange;
  private hasNews = false;
  private behind = true;
  private failures = 0;
  private lastTrip = -ASK_AFTER_MS;
  private restUntil = 0;
  private trip: Promise<void> | undefined;

  constructor({ id, card }: Card) {
    this.pupil = id;
    this.secret = card;
    this.exchange = new Exchange(id, card, (view) => this.hear(view));
  }

  send(): void {
    this.hasNews = true;
    void this.go();
  }

  /** Compares everything with the server, as after a time away. It never fails: what is left is tried again. */
  async catchUp(): Promise<void> {
    await this.trip;
    this.behind = true;
    await this.go();
  }

  /** Takes in an answer from the server, which also proves that the card is good. */
  hear(view: PupilView): void {
    if (hasCard(view.id)) keepCard(view);
    this.failures = 0;
    this.restUntil = 0;
    this.standing.value = view.paused ? 'paused' : 'in-class';
  }

  poll(): void {
    const hasWork = this.behind && this.standing.peek() !== 'removed';
    const isListening = this.isCurrent && !document.hidden;
    if ((hasWork || isListening) && performance.now() - this.lastTrip >= ASK_AFTER_MS) void this.go();
  }

  private get isCurrent(): boolean {
    return currentCard.peek()?.id === this.pupil;
  }

  private go(): Promise<void> {
    if (this.standing.peek() === 'old-card' || performance.now() < this.restUntil) return Promise.resolve();
    this.trip ??= this.travel()
      .catch((error) => this.fail(error))
      .finally(() => {
        this.trip = undefined;
        this.lastTrip = performance.now();
      });
    return this.trip;
  }

  private async travel(): Promise<void> {
    if (this.behind || !this.hasNews) this.hear(await ask(this.secret, 'GET', 'pupil'));
    if (this.behind) {
      await this.exchange.catchUp();
      this.behind = false;
    }
    while (this.hasNews) {
      this.hasNews = false;
      await this.exchange.send();
    }
  }

  private fail(error: unknown): void {
    this.behind = true;
    const trouble = troubleOf(error);
    if (trouble === 'removed') this.standing.value = 'removed';
    else if (trouble === 'unknown-secret') this.standing.value = 'old-card';
    else if (trouble === 'too-many-tries') {
      this.restUntil = performance.now() + REST_AFTER_FLOOD_MS;
      this.standing.value = 'offline';
    } else if (++this.failures >= FAILURES_UNTIL_OFFLINE) this.standing.value = 'offline';
  }
}

const syncs = new Map<string, Sync>();

export function syncOf(card: Card): Pick<Sync, 'standing' | 'send' | 'catchUp' | 'hear' | 'poll'> {
  const known = syncs.get(card.id);
  if (known?.secret === card.card) return known;
  const sync = new Sync(card);
  syncs.set(card.id, sync);
  return sync;
}

/** Sends every saved move of every card on this device, and listens for the teacher. Gives the way to stop. */
export function keepInTouch(): () => void {
  const pollAll = (): void => {
    for (const card of cards.peek()) syncOf(card).poll();
  };
  const comeBack = (): void => {
    const card = currentCard.peek();
    if (card && !document.hidden) void syncOf(card).catchUp();
  };
  const stopSending = runStore.subscribe((source) => {
    const card = currentCard.peek();
    if (card && source !== 'device' && source !== 'tab') syncOf(card).send();
  });
  const timer = setInterval(pollAll, TICK_MS);
  for (const event of RETURNS) addEventListener(event, comeBack);
  return () => {
    stopSending();
    clearInterval(timer);
    for (const event of RETURNS) removeEventListener(event, comeBack);
  };
}
