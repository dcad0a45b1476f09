import type { Signal } from '@preact/signals';
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import * as v from 'valibot';
import type { PupilView } from '../../classroom/answers.ts';
import type { Task } from '../../classroom/requests.ts';
import { gameIds } from '../../games/index.ts';
import type { Wanted } from '../../play/slots.ts';
import { looksFor } from '../../players/looks.ts';
import { currentPlayer, players, savePlayer } from '../platform/storage/players.ts';
import { readSetting, writeSetting } from '../platform/storage/settings.ts';

/** What this device remembers of a pupil. Their player has the same id. */
export type Card = Pick<PupilView, 'id' | 'name' | 'card' | 'className' | 'task'>;

const cardSchema = v.object({
  id: v.string(),
  name: v.string(),
  card: v.string(),
  className: v.string(),
  // A task that this version cannot read is as good as none.
  task: v.fallback(
    v.nullable(v.custom<Task>((task) => v.is(v.object({ game: v.picklist(gameIds), options: v.object({}) }), task))),
    null,
  ),
});

function storedCards(): Card[] {
  const stored = readSetting('cards');
  return (Array.isArray(stored) ? stored : []).flatMap((card) => {
    const parsed = v.safeParse(cardSchema, card);
    return parsed.success ? [parsed.output] : [];
  });
}

const held = signal<readonly Card[]>(storedCards());

// Another tab has signed a pupil in, or deleted one.
addEventListener('storage', ({ key }) => {
  if (key?.endsWith(':cards')) held.value = storedCards();
});

/** A card stays after its pupil has left the device, so that their work is still sent. It goes with their player. */
export const cards: ReadonlySignal<readonly Card[]> = computed(() =>
  held.value.filter((card) => players.value.some(({ id }) => id === card.id)),
);

export const currentCard: ReadonlySignal<Card | undefined> = computed(() =>
  cards.value.find(({ id }) => id === currentPlayer.value?.id),
);

/** Whether the server has turned the current card away. */
export const isTurnedAway: Signal<boolean> = signal(false);

/** What the current player's teacher has set. */
export const currentTask: ReadonlySignal<(Wanted & Pick<Task, 'game'>) | undefined> = computed(() => {
  const task = currentCard.value?.task;
  return task && !isTurnedAway.value ? { ...task, seed: task.seed ?? undefined } : undefined;
});

/** False once the pupil has been deleted from this device, whatever requests of theirs are still on their way. */
export function hasCard(pupil: string): boolean {
  return cards.peek().some(({ id }) => id === pupil);
}

/** Puts one pupil's card in, or takes it out, beside any that another tab has stored. */
function setCard(pupil: string, card?: Card): void {
  const byId = new Map([...held.peek(), ...storedCards()].map((each) => [each.id, each]));
  if (card) byId.set(pupil, card);
  else byId.delete(pupil);
  held.value = [...byId.values()];
  writeSetting('cards', byId.size > 0 ? held.peek() : undefined);
}

export const forgetCard = (pupil: string): void => setCard(pupil);

/** Keeps what the server says of a pupil, and gives them a player on this device. */
export function keepCard(view: PupilView): void {
  const card = v.parse(cardSchema, view);
  const known = cards.peek().find(({ id }) => id === card.id);
  if (JSON.stringify(known) !== JSON.stringify(card)) setCard(card.id, card);
  const own = players.peek().find(({ id }) => id === view.id);
  const others = players.peek().filter((player) => player !== own);
  const hasTwin = others.some(({ initials, animal }) => initials === own?.initials && animal === own.animal);
  if (known?.name === card.name && !hasTwin) return;
  const looks = looksFor(view, others);
  if (looks.initials === own?.initials && looks.animal === own.animal) return;
  savePlayer({ id: view.id, ...looks, updatedAt: Date.now() });
}
