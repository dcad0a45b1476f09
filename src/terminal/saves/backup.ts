import { writeFileSync } from 'node:fs';
import { MAX_BACKUP_BYTES, readBackup, writeBackup } from '../../players/backup.ts';
import { changesToMerge } from '../../players/merge.ts';
import { readStart } from '../../system/read-start.ts';
import { playersText } from '../../text/catalogues.ts';
import { loadWords } from '../../text/index.ts';
import { type OutputOptions, openOutput } from '../output.ts';
import { openStore } from './store.ts';

export async function backUp(file: string, options: OutputOptions): Promise<void> {
  const output = await openOutput(options);
  const { backup } = await loadWords(output.locale, playersText);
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

export async function restore(file: string, options: OutputOptions): Promise<void> {
  const output = await openOutput(options);
  const { backup } = await loadWords(output.locale, playersText);
  const bytes = await readStart(file, MAX_BACKUP_BYTES).catch(() => undefined);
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
