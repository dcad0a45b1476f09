import type { RunStore } from '../../play/store.ts';
// Joins sync to this browser's store, cards and clock.
import { runStore, runsOf } from '../platform/storage/runs.ts';
import { readSetting, writeSetting } from '../platform/storage/settings.ts';
import { type Card, cards, currentCard, hasCard, keepCard } from './cards.ts';
import { Sync } from './sync.ts';

const TICK_MS = 250;
const RETURNS = ['visibilitychange', 'online', 'focus'];

const syncs = new Map<string, Sync>();

/** A pupil who is deleted from the device stays deleted, whatever requests of theirs are on their way. */
export function syncOf(card: Card): Sync {
  const known = syncs.get(card.id);
  if (known?.secret === card.card) return known;
  const name = `sent:${card.id}`;
  const receipts = {
    read: () => readSetting(name),
    write: (all: object) => hasCard(card.id) && writeSetting(name, all),
  };
  const save: RunStore['save'] = async (record, source) => (hasCard(card.id) ? runStore.save(record, source) : 'stale');
  const store = { ...runStore, runsOf, save };
  const sync = new Sync(card, { store, receipts }, (view) => hasCard(view.id) && keepCard(view));
  syncs.set(card.id, sync);
  return sync;
}

/** Sends every saved move of every card on this device, and listens for the teacher. Gives the way to stop. */
export function keepInTouch(): () => void {
  const pollAll = (): void => {
    for (const card of cards.peek()) void syncOf(card).poll(card.id === currentCard.peek()?.id && !document.hidden);
  };
  const comeBack = (): void => {
    const card = currentCard.peek();
    if (card && !document.hidden) void syncOf(card).catchUp();
  };
  const stopSending = runStore.subscribe((source, record) => {
    for (const card of cards.peek()) {
      if (source === 'backup') void syncOf(card).catchUp();
      else if (card.id === record?.player) void syncOf(card).send(record);
    }
  });
  const timer = setInterval(pollAll, TICK_MS);
  for (const event of RETURNS) addEventListener(event, comeBack);
  return () => {
    stopSending();
    clearInterval(timer);
    for (const event of RETURNS) removeEventListener(event, comeBack);
  };
}
