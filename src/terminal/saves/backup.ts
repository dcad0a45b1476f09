import { closeSync, openSync, readSync, writeFileSync } from 'node:fs';
import { MAX_BACKUP_BYTES, readBackup, writeBackup } from '../../players/backup.ts';
import { changesToMerge } from '../../players/merge.ts';
import { loadWords } from '../../text/index.ts';
import { type OutputOptions, openOutput } from '../output.ts';
import { openStore } from './store.ts';

export async function backUp(file: string, options: OutputOptions): Promise<void> {
  const output = await openOutput(options);
  const { backup } = await loadWords(output.locale, 'players');
  const saves = openStore(output, output.warn).everything();
  const text = writeBackup(saves);
  try {
    writeFileSync(file, text, { flag: 'wx', flush: true });
  } catch (error) {
    const { exists, unwritable } = output.words.backup;
    throw new Error(((error as NodeJS.ErrnoException).code === 'EEXIST' ? exists : unwritable)(file));
  }
  output.print(backup.saved(file, saves.players.length, saves.runs.length));
  if (Buffer.byteLength(text) > MAX_BACKUP_BYTES) output.warn(backup.savedTooBig);
}

/** Reads one byte more than a backup may have, and no further. Undefined if the file cannot be read. */
function readStart(file: string): Uint8Array | undefined {
  const bytes = Buffer.allocUnsafe(MAX_BACKUP_BYTES + 1);
  try {
    const handle = openSync(file, 'r');
    let length = 0;
    for (let more = 1; more > 0; length += more) more = readSync(handle, bytes, length, bytes.length - length, null);
    closeSync(handle);
    return bytes.subarray(0, length);
  } catch {
    return undefined;
  }
}

export async function restore(file: string, options: OutputOptions): Promise<void> {
  const output = await openOutput(options);
  const { backup } = await loadWords(output.locale, 'players');
  const bytes = readStart(file);
  if (!bytes) throw new Error(`${backup.unreadable(file)} ${backup.unchanged}`);
  const read = readBackup(bytes);
  if ('problem' in read) throw new Error(`${backup.problems[read.problem](file)} ${backup.unchanged}`);

  const store = openStore(output, output.warn);
  const { players, runs } = changesToMerge(store.everything(), read.saves);
  for (const player of players) store.putPlayer(player);
  for (const record of runs) store.putRun(record);
  if (!store.saving) throw new Error(backup.notStored);
  output.print(backup.restored(players.length, runs.length));
  if (read.damaged > 0) output.warn(backup.damaged(read.damaged));
}
