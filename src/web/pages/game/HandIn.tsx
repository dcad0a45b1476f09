import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { RunRecord } from '../../../play/record.ts';
import { handInText } from '../../../text/catalogues.ts';
import { shellWords } from '../../platform/language.ts';
import { runStore } from '../../platform/storage/runs.ts';
import { readSetting, writeSetting } from '../../platform/storage/settings.ts';
import { laterWithWords } from '../../ui/later.tsx';

const HandInDialog = laterWithWords(handInText, async () => (await import('./HandInDialog.tsx')).HandInDialog);

/** The player's last finished run of a game that came from a link. */
export async function lastHomework(player: string, game: string): Promise<RunRecord | undefined> {
  const id = readSetting(`hand-in:${player}:${game}`);
  return typeof id === 'string' ? runStore.read(id) : undefined;
}

/** The button on an ending that gives a link to send to a teacher. */
export function HandIn({ record }: { record: RunRecord }): JSX.Element {
  const [open, setOpen] = useState(false);
  useEffect(() => {
    writeSetting(`hand-in:${record.player}:${record.run.game}`, record.id);
  }, [record.id]);
  return (
    <>
      <button type="button" class="button hand-in" onClick={() => setOpen(true)}>
        {shellWords().ending.handIn}
      </button>
      {open && <HandInDialog record={record} onClose={() => setOpen(false)} />}
    </>
  );
}
