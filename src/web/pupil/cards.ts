import { computed, type ReadonlySignal, signal } from '@preact/signals';
import * as v from 'valibot';
import type { PupilView } from '../../classroom/answers.ts';
import type { Task } from '../../classroom/requests.ts';
import { readInitials } from '../../players/initials.ts';
import { gameIds } from '../games.ts';
import { read } from '../storage/database.ts';
import { currentPlayer, players, savePlayer } from '../storage/players.ts';
import { readSetting, writeSetting } from '../storage/settings.ts';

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

/** A card stays after its pupil has left the device, so that their work is still sent. It goes with their player. */
export const cards: ReadonlySignal<readonly Card[]> = computed(() =>
  held.value.filter((card) => players.value.some(({ id }) => id === card.id)),
);

export const currentCard: ReadonlySignal<Card | undefined> = computed(() =>
  cards.value.find(({ id }) => id === currentPlayer.value?.id),
);

/** Wipes the cards of deleted players. It asks storage, as the list of players is also empty when that fails. */
export async function dropOrphanedCards(): Promise<void> {
  for (const { id } of held.peek().filter((card) => !cards.peek().includes(card))) {
    if ((await read((database) => database.count('players', id))) !== 0) continue;
    held.value = held.peek().filter((card) => card.id !== id);
    const left = storedCards().filter((card) => card.id !== id);
    writeSetting('cards', left.length > 0 ? left : undefined);
    writeSetting(`sent:${id}`, undefined);
  }
}

/** `Ana R.` is AR, and `Sam` is SAM. */
function initialsOf(name: string): string {
  const words = name.split(' ').flatMap((word) => {
    const letters = word.match(/\p{L}\p{M}*/gu);
    return letters ? [letters] : [];
  });
  const letters = words.length === 1 ? words.flat() : words.map(([first]) => first);
  for (const count of [3, 2, 1]) {
    const found = readInitials(letters.slice(0, count).join(''));
    if ('initials' in found) return found.initials;
  }
  return '?';
}

/** Keeps what the server says of a pupil, and gives them a player on this device. */
export function keepCard(view: PupilView): void {
  const card = v.parse(cardSchema, view);
  const known = cards.peek().find(({ id }) => id === card.id);
  if (JSON.stringify(known) === JSON.stringify(card)) return;
  // Another tab may have added a card.
  const byId = new Map([...held.peek(), ...storedCards(), card].map((each) => [each.id, each]));
  held.value = [...byId.values()];
  writeSetting('cards', held.peek());
  if (known?.name === card.name) return;
  savePlayer({ id: view.id, initials: initialsOf(view.name), animal: view.animal, updatedAt: Date.now() });
}
