import { type RunRecord, runRecordSchema } from '../../../play/record.ts';
import { fits, latestFirst, type Wanted } from '../../../play/slots.ts';
import { mayReplace, type RunStore, type SaveOutcome, type Source } from '../../../play/store.ts';
import { notify } from '../notices.ts';
import { changed, onChange } from './changes.ts';
import { read, readable, write } from './database.ts';
import { loadPlayers, unsavedPlayers } from './players.ts';

/** Runs that are not in storage yet, or that it would not take. Every reader lays them over what is stored. */
export const unsavedRuns: Map<string, RunRecord> = new Map();

/** Every key that starts with these parts. An array sorts after any number or string. */
export function keysUnder(...parts: (string | number)[]): IDBKeyRange {
  return IDBKeyRange.bound(parts, [...parts, []]);
}

function withUnsaved(stored: readonly unknown[] | undefined): RunRecord[] {
  return [...readable(runRecordSchema, stored).filter(({ id }) => !unsavedRuns.has(id)), ...unsavedRuns.values()];
}

const isOf = (player: string, game: string) => (record: RunRecord) =>
  record.player === player && record.run.game === game;

/** Runs that the rules would not open. */
const passedOver = new Set<string>();

async function inProgress(player: string, game: string): Promise<RunRecord[]> {
  return withUnsaved(await read((database) => database.getAllFromIndex('runs', 'by-status', [player, game, 'playing'])))
    .filter((record) => isOf(player, game)(record) && record.status === 'playing' && !passedOver.has(record.id))
    .sort(latestFirst);
}

/** Whether a player has played this very game, by its seed, to the end. */
export async function hasWon(player: string, game: string, wanted: Wanted): Promise<boolean> {
  const stored = await read((database) => database.getAllFromIndex('runs', 'by-status', [player, game, 'won']));
  return withUnsaved(stored).some(
    (record) => isOf(player, game)(record) && record.status === 'won' && fits(record.run, wanted),
  );
}

/** A player's runs of every game, oldest first. */
export async function runsOf(player: string): Promise<RunRecord[]> {
  return withUnsaved(await read((database) => database.getAllFromIndex('runs', 'by-status', keysUnder(player))))
    .filter((record) => record.player === player)
    .sort((a, b) => a.startedAt - b.startedAt);
}

/** Reads one record, however many are stored. */
export async function bestScore(player: string, game: string): Promise<number | undefined> {
  const best = await read((database) =>
    database.transaction('runs').store.index('by-score').openCursor(keysUnder(player, game), 'prev'),
  );
  const records = withUnsaved(best ? [best.value] : []).filter(isOf(player, game));
  return records.length > 0 ? Math.max(...records.map(({ score }) => score)) : undefined;
}

/** Every player's runs of one game. */
export async function runsOfGame(game: string): Promise<RunRecord[]> {
  const stored = await read((database) => database.getAllFromIndex('runs', 'ranking', keysUnder(game)));
  return withUnsaved(stored).filter(({ run }) => run.game === game);
}

/** Records that storage would not take because it holds a later one. Any save may find that out for another. */
const refused = new WeakSet<RunRecord>();

/** Whatever storage refused before goes with it. A run whose player has been deleted is stale. */
async function save(record: RunRecord, source: Source = 'here'): Promise<SaveOutcome> {
  const unsaved = unsavedRuns.get(record.id);
  if (unsaved && !mayReplace(record, unsaved)) return 'stale';
  unsavedRuns.set(record.id, record);
  let offered: RunRecord[] = [];
  const written = await write(async (transaction) => {
    const [runs, players] = [transaction.objectStore('runs'), transaction.objectStore('players')];
    for (const player of unsavedPlayers.values()) await players.put(player);
    offered = [...unsavedRuns.values()];
    for (const each of offered) {
      const stored = await runs.getAll(each.id);
      const [known] = readable(runRecordSchema, stored);
      const fits =
        stored.length > 0
          ? known && mayReplace(each, known, each === record ? source : 'here')
          : await players.count(each.player);
      if (fits) await runs.put(each);
      else refused.add(each);
    }
  });
  if (written) for (const each of offered) if (unsavedRuns.get(each.id) === each) unsavedRuns.delete(each.id);
  if (refused.has(record)) return loadPlayers().then(() => 'stale');
  changed(source, record);
  return written ? 'saved' : 'unsaved';
}

export const runStore: RunStore = {
  inProgress,
  read: async (id) => withUnsaved(await read((database) => database.getAll('runs', id))).find((each) => each.id === id),
  save,
  passOver({ id }) {
    passedOver.add(id);
    notify('unreadable');
  },
  subscribe: onChange,
};
