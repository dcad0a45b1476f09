import type { Player } from '../../../players/player.ts';
import { write } from '../../platform/storage/database.ts';
import { choosePlayer, currentPlayer, players, unsavedPlayers } from '../../platform/storage/players.ts';
import { keysUnder, unsavedRuns } from '../../platform/storage/runs.ts';
import { forgetSettingsOf } from '../../platform/storage/settings.ts';
import { forgetCard } from '../../sync/cards.ts';

/** Deletes a player with their runs, drafts and class card. False if storage would not let go of them. */
export async function forgetPlayer({ id }: Player): Promise<boolean> {
  const deleted = await write(async (transaction) => {
    const runs = transaction.objectStore('runs');
    const keys = await runs.index('by-status').getAllKeys(keysUnder(id));
    await Promise.all([transaction.objectStore('players').delete(id), ...keys.map((key) => runs.delete(key))]);
  });
  if (!deleted && !unsavedPlayers.has(id)) return false;
  unsavedPlayers.delete(id);
  for (const record of unsavedRuns.values()) if (record.player === id) unsavedRuns.delete(record.id);
  forgetSettingsOf(id);
  forgetCard(id);
  if (currentPlayer.peek()?.id === id) choosePlayer(undefined);
  players.value = players.peek().filter((player) => player.id !== id);
  return true;
}
