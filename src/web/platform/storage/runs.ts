import { type Signal, signal } from '@preact/signals';
import type { Difficulty } from '../../../engine/game.ts';
import { extendsRun } from '../../../engine/saved.ts';
import { isRanked, TABLE_SIZE, topTen } from '../../../play/ranking.ts';
import { type RunRecord, runRecordSchema, stoppedRecord } from '../../../play/record.ts';
import { read, readable, type Writing, write } from './database.ts';
import { loadPlayers, unsavedPlayers } from './players.ts';

/** Runs that are not in storage yet, or that it would not take. Every reader lays them over what is stored. */
export const unsavedRuns: Map<string, RunRecord> = new Map();

/** The run that was saved last, for whatever sends runs on. */
export const lastSaved: Signal<RunRecord | undefined> = signal();

/** Every key that starts with these parts. An array sorts after any number or string. */
export function keysUnder(...parts: (string | number)[]): IDBKeyRange {
  return IDBKeyRange.bound(parts, [...parts, []]);
}

function withUnsaved(stored: readonly unknown[] | undefined): RunRecord[] {
  return [...readable(runRecordSchema, stored).filter(({ id }) => !unsavedRuns.has(id)), ...unsavedRuns.values()];
}

const isOf = (player: string, game: string) => (record: RunRecord) =>
  record.player === player && record.run.game === game;

export async function readRun(id: string): Promise<RunRecord | undefined> {
  return withUnsaved(await read((database) => database.getAll('runs', id))).find((record) => record.id === id);
}

/** Runs that the rules would not replay. They are passed over, and never rewritten. */
export const brokenRuns: Set<string> = new Set();

export async function runInProgress(player: string, game: string): Promise<RunRecord | undefined> {
  return withUnsaved(await read((database) => database.getAllFromIndex('runs', 'by-status', [player, game, 'playing'])))
    .filter((record) => isOf(player, game)(record) && record.status === 'playing' && !brokenRuns.has(record.id))
    .sort((a, b) => b.updatedAt - a.updatedAt)[0];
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

export async function highScores(game: string, difficulty: Difficulty): Promise<RunRecord[]> {
  const candidates = await read(async (database) => {
    const found: RunRecord[] = [];
    const unhinted = keysUnder(game, difficulty, 0);
    for await (const { value } of database.transaction('runs').store.index('ranking').iterate(unhinted, 'prev')) {
      // Goes on through a tie for last place, which the earliest run wins.
      if (value.score < (found[TABLE_SIZE - 1]?.score ?? 0)) break;
      found.push(...readable(runRecordSchema, [value]).filter(isRanked));
    }
    return found;
  });
  return topTen(withUnsaved(candidates), game, difficulty);
}

function supersedes(record: RunRecord, earlier: RunRecord | undefined): boolean {
  return earlier?.status === 'playing' && extendsRun(record.run, earlier.run);
}

/**
 * Saves a run, unless it has been played on or ended elsewhere, or its player deleted. Whatever storage refused before
 * goes with it. `first` is more work for the same transaction.
 */
export async function saveRun(
  record: RunRecord,
  first?: (transaction: Writing) => Promise<void>,
): Promise<'saved' | 'stale' | 'unsaved'> {
  if (unsavedRuns.has(record.id) && !supersedes(record, unsavedRuns.get(record.id))) return 'stale';
  unsavedRuns.set(record.id, record);
  const waiting = [...unsavedRuns.values()];
  let stale = false;
  const written = await write(async (transaction) => {
    await first?.(transaction);
    const runs = transaction.objectStore('runs');
    const players = transaction.objectStore('players');
    for (const player of unsavedPlayers.values()) await players.put(player);
    for (const each of waiting) {
      const stored = await runs.get(each.id);
      const fits = stored ? supersedes(each, readable(runRecordSchema, [stored])[0]) : await players.count(each.player);
      if (fits) await runs.put(each);
      else if (each === record) stale = true;
    }
  });
  if (written) for (const each of waiting) if (unsavedRuns.get(each.id) === each) unsavedRuns.delete(each.id);
  if (stale) return loadPlayers().then(() => 'stale');
  lastSaved.value = record;
  return written ? 'saved' : 'unsaved';
}

/** Saves a new run, and ends the player's run in progress of that game. */
export function startRun(record: RunRecord): void {
  const { player, run, startedAt } = record;
  for (const other of unsavedRuns.values()) {
    if (isOf(player, run.game)(other) && other.status === 'playing') {
      unsavedRuns.set(other.id, stoppedRecord(other, startedAt));
    }
  }
  void saveRun(record, async (transaction) => {
    const runs = transaction.objectStore('runs');
    const running = await runs.index('by-status').getAll([player, run.game, 'playing']);
    for (const other of readable(runRecordSchema, running)) {
      if (!unsavedRuns.has(other.id) && !brokenRuns.has(other.id)) await runs.put(stoppedRecord(other, startedAt));
    }
  });
}
