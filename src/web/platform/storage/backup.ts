import { runRecordSchema } from '../../../play/record.ts';
import type { Saves } from '../../../players/backup.ts';
import { changesToMerge } from '../../../players/merge.ts';
import { playerSchema } from '../../../players/player.ts';
import { changed } from './changes.ts';
import { read, readable, write } from './database.ts';
import { loadPlayers, unsavedPlayers } from './players.ts';
import { unsavedRuns } from './runs.ts';

/** What is stored, under what is still waiting to be. */
function savesOf([players, runs]: unknown[][] = []): Saves {
  return {
    players: [
      ...readable(playerSchema, players).filter(({ id }) => !unsavedPlayers.has(id)),
      ...unsavedPlayers.values(),
    ],
    runs: [...readable(runRecordSchema, runs).filter(({ id }) => !unsavedRuns.has(id)), ...unsavedRuns.values()],
  };
}

/** Every player and run, also where storage is blocked or full: that is when a backup is needed most. */
export async function readSaves(): Promise<Saves> {
  return savesOf(await read((database) => Promise.all([database.getAll('players'), database.getAll('runs')])));
}

/** Merges a backup into storage, all of it or none. Gives what was added or changed, or undefined if it failed. */
export async function restoreSaves(file: Saves): Promise<Saves | undefined> {
  let changes: Saves = { players: [], runs: [] };
  const written = await write(async (transaction) => {
    const [players, runs] = [transaction.objectStore('players'), transaction.objectStore('runs')];
    const here = savesOf(await Promise.all([players.getAll(), runs.getAll()]));
    changes = changesToMerge(here, file, (await runs.getAllKeys()).map(String));
    await Promise.all([
      ...changes.players.map((each) => players.put(each)),
      ...changes.runs.map((each) => runs.put(each)),
    ]);
  });
  if (!written) return undefined;
  for (const { id } of changes.players) unsavedPlayers.delete(id);
  for (const { id } of changes.runs) unsavedRuns.delete(id);
  await loadPlayers();
  changed('backup');
  navigator.storage?.persist?.().catch(() => {});
  return changes;
}
