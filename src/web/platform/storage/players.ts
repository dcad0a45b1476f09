import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { type Player, playerSchema } from '../../../players/player.ts';
import { onChange } from './changes.ts';
import { read, readable, write } from './database.ts';
import { readSetting, writeSetting } from './settings.ts';

export const players: Signal<readonly Player[]> = signal([]);

const currentId = signal(readSetting('player'));

export const currentPlayer: ReadonlySignal<Player | undefined> = computed(() =>
  players.value.find((player) => player.id === currentId.value),
);

/** Players that storage would not take. They are offered to it again with each run. */
export const unsavedPlayers: Map<string, Player> = new Map();

export async function loadPlayers(): Promise<void> {
  const found = await read((database) => database.getAll('players'));
  // A failed read must not sign the player out.
  const stored = found ? readable(playerSchema, found) : players.peek();
  players.value = [...stored.filter(({ id }) => !unsavedPlayers.has(id)), ...unsavedPlayers.values()];
}

onChange((source) => source === 'tab' && void loadPlayers());

/** Loads the players, but waits only if one is chosen: a first visit need not wait for a database to be made. */
export async function loadCurrentPlayer(): Promise<void> {
  const loading = loadPlayers();
  if (currentId.peek() !== undefined) await loading;
}

export function choosePlayer(player: Player | undefined): void {
  currentId.value = player?.id;
  writeSetting('player', player?.id);
}

/** Adds a player, or changes one. */
export function savePlayer(player: Player): void {
  const known = players.value;
  const place = known.findIndex(({ id }) => id === player.id);
  players.value = place < 0 ? [...known, player] : known.map((other, index) => (index === place ? player : other));
  unsavedPlayers.set(player.id, player);
  void write((transaction) => transaction.objectStore('players').put(player)).then((saved) => {
    if (saved && unsavedPlayers.get(player.id) === player) unsavedPlayers.delete(player.id);
  });
  // Browsers evict the storage of sites that have not asked to keep it.
  navigator.storage?.persist?.().catch(() => {});
}
