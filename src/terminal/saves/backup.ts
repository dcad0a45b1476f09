import { writeFileSync } from 'node:fs';
import { MAX_BACKUP_BYTES, readBackup, writeBackup } from '../../players/backup.ts';
import { changesToMerge, identify, movedPlayers } from '../../players/merge.ts';
import type { Player } from '../../players/player.ts';
import { readStart } from '../../system/read-start.ts';
import { playersText } from '../../text/catalogues.ts';
import { loadWords } from '../../text/index.ts';
import { type Output, type OutputOptions, openOutput } from '../output.ts';
import { Prompter, Quit } from '../prompter.ts';
import { printable } from '../style.ts';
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

type Answer = 'yes' | 'no';

export interface RestoreOptions extends OutputOptions {
  sameChild?: Answer;
}

/** Enter and a script both mean two children, which mixes nobody's games. */
async function askSameChild(output: Output, question: string, prompter: Prompter): Promise<Answer> {
  const { confirm, backup } = output.words;
  if (!prompter.attended) {
    output.warn(`${question} ${backup.takenForTwo}`);
    return 'no';
  }
  const names = { yes: ['yes', confirm.yes], no: ['no', confirm.no] };
  output.print(question);
  return prompter.choose<Answer>(`(${confirm.yes}/${confirm.no})`, backup.yesOrNo, names, 'no');
}

export async function restore(file: string, options: RestoreOptions): Promise<void> {
  const output = await openOutput(options);
  const { backup } = await loadWords(output.locale, playersText);
  const bytes = await readStart(file, MAX_BACKUP_BYTES).catch(() => undefined);
  if (!bytes) throw new Error(`${backup.unreadable(file)} ${backup.unchanged}`);
  const read = readBackup(bytes);
  if ('problem' in read) throw new Error(`${backup.problems[read.problem](file)} ${backup.unchanged}`);

  const store = openStore(output, output.warn);
  const nameOf = ({ initials, animal }: Player): string => output.shell.player(printable(initials), animal);
  let prompter: Prompter | undefined;
  const saves = await identify(store.everything(), read.saves, async (player) => {
    if (options.sameChild) return options.sameChild === 'yes';
    prompter ??= new Prompter(output);
    return (await askSameChild(output, backup.sameChild.ask(nameOf(player)), prompter)) === 'yes';
  })
    .catch((error) => Promise.reject(error instanceof Quit ? new Error(backup.unchanged) : error))
    .finally(() => prompter?.close());
  const { players, runs } = changesToMerge(store.everything(), saves);
  for (const player of players) store.putPlayer(player);
  for (const record of runs) store.putRun(record);
  if (!store.saving) throw new Error(backup.notStored);
  output.print(backup.restored(players.length, runs.length));
  for (const { was, is } of movedPlayers(saves, { players, runs })) output.print(backup.moved(nameOf(was), nameOf(is)));
  if (read.damaged > 0) output.warn(backup.damaged(read.damaged));
}
