import './backup.css';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { MAX_BACKUP_BYTES, readBackup, writeBackup } from '../../../players/backup.ts';
import type { PlayersWords } from '../../../text/en/players.ts';
import { download, today } from '../../platform/download.ts';
import { readSaves, restoreSaves } from '../../platform/storage/backup.ts';
import { choosePlayer, currentPlayer, players } from '../../platform/storage/players.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Emblem } from '../home/art/Emblem.tsx';

type Words = PlayersWords['backup'];

interface Outcome {
  ok: boolean;
  lines: string[];
}

async function save(words: Words): Promise<Outcome> {
  const saves = await readSaves();
  const file = new Blob([writeBackup(saves)], { type: 'application/json' });
  const name = `recess-arcade-${today()}.json`;
  download(name, file);
  const ok = file.size <= MAX_BACKUP_BYTES;
  return { ok, lines: [ok ? words.saved(name, saves.players.length, saves.runs.length) : words.savedTooBig] };
}

async function restore(words: Words, file: File): Promise<Outcome> {
  const refused = (reason: string): Outcome => ({ ok: false, lines: [reason, words.unchanged] });
  if (file.size > MAX_BACKUP_BYTES) return refused(words.problems['too-big'](file.name));
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return refused(words.unreadable(file.name));
  const backup = readBackup(new Uint8Array(bytes));
  if ('problem' in backup) return refused(words.problems[backup.problem](file.name));
  const changes = await restoreSaves(backup.saves);
  if (!changes) return refused(words.notStored);
  if (!currentPlayer.peek() && players.peek().length === 1) choosePlayer(players.peek()[0]);
  const restored = words.restored(changes.players.length, changes.runs.length);
  return { ok: true, lines: backup.damaged > 0 ? [restored, words.damaged(backup.damaged)] : [restored] };
}

/** Saves everything on this device to a file, or merges such a file in. */
export function BackupPanel({ words }: { words: Words }): JSX.Element {
  const [outcome, setOutcome] = useState<Outcome>();
  const picker = useRef<HTMLInputElement>(null);

  async function report(work: Promise<Outcome>): Promise<void> {
    setOutcome(undefined);
    setOutcome(await work);
  }

  async function restorePicked(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (file) await report(restore(words, file));
    // Or picking the same file again would do nothing.
    input.value = '';
  }

  return (
    <div class="backup">
      <Emblem name="backpack" />
      <p class="note">
        <b>{words.title}</b> {words.about} {words.merges}
      </p>
      <div class="actions">
        <button type="button" class="button" data-once onClick={() => report(save(words))}>
          <Icon name="down" />
          {words.save}
        </button>
        <button type="button" class="button" onClick={() => picker.current?.click()}>
          <Icon name="up" />
          {words.restore}
        </button>
      </div>
      <input ref={picker} type="file" hidden onChange={(event) => restorePicked(event.currentTarget)} />
      <div role="status">
        {outcome && (
          <p class={outcome.ok ? 'backup-outcome' : 'backup-outcome backup-refused'}>
            <Icon name={outcome.ok ? 'check' : 'cross'} />
            {outcome.lines.join(' ')}
          </p>
        )}
      </div>
    </div>
  );
}
