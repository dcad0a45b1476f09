import './backup.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MAX_BACKUP_BYTES, readBackup, writeBackup } from '../../../players/backup.ts';
import { identify, movedPlayers } from '../../../players/merge.ts';
import type { Player } from '../../../players/player.ts';
import type { PlayersWords } from '../../../text/en/players.ts';
import { download, today } from '../../platform/download.ts';
import { readSaves, restoreSaves } from '../../platform/storage/backup.ts';
import { noteBackup } from '../../platform/storage/keeping.ts';
import { choosePlayer, currentPlayer, players } from '../../platform/storage/players.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Emblem } from '../home/art/Emblem.tsx';
import { nameOf } from './PlayerTiles.tsx';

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
  noteBackup(saves);
  const ok = file.size <= MAX_BACKUP_BYTES;
  return { ok, lines: [ok ? words.saved(name, saves.players.length, saves.runs.length) : words.savedTooBig] };
}

async function restore(words: Words, file: File, ask: (player: Player) => Promise<boolean>): Promise<Outcome> {
  const refused = (reason: string): Outcome => ({ ok: false, lines: [reason, words.unchanged] });
  if (file.size > MAX_BACKUP_BYTES) return refused(words.problems['too-big'](file.name));
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return refused(words.unreadable(file.name));
  const backup = readBackup(new Uint8Array(bytes));
  if ('problem' in backup) return refused(words.problems[backup.problem](file.name));
  const here = await readSaves();
  const saves = await identify(here, backup.saves, ask).catch(() => undefined);
  if (!saves) return { ok: false, lines: [words.unchanged] };
  const changes = await restoreSaves(saves);
  if (!changes) return refused(words.notStored);
  if (here.runs.length === 0) noteBackup(saves);
  if (!currentPlayer.peek() && players.peek().length === 1) choosePlayer(players.peek()[0]);
  const restored = words.restored(changes.players.length, changes.runs.length);
  const moved = movedPlayers(saves, changes).map(({ was, is }) => words.moved(nameOf(was), nameOf(is)));
  return { ok: true, lines: [restored, ...moved, ...(backup.damaged > 0 ? [words.damaged(backup.damaged)] : [])] };
}

interface Question {
  player: Player;
  answer(isSame: boolean): void;
  cancel(): void;
}

/** Neither answer is the main button: only a person who has read it can know. */
function SameChild({ words, player, answer, cancel }: Question & { words: Words['sameChild'] }): JSX.Element {
  const asked = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => asked.current?.focus(), [player]);
  return (
    <fieldset ref={asked} tabIndex={-1} data-read>
      <legend>{words.ask(nameOf(player))}</legend>
      <div class="actions">
        <button type="button" class="button" data-once onClick={() => answer(true)}>
          {words.yes}
        </button>
        <button type="button" class="button" data-once onClick={() => answer(false)}>
          {words.no}
        </button>
        <button type="button" class="button" onClick={cancel}>
          {words.cancel}
        </button>
      </div>
    </fieldset>
  );
}

/** Saves everything on this device to a file, or merges such a file in. */
export function BackupPanel({ words }: { words: Words }): JSX.Element {
  const [outcome, setOutcome] = useState<Outcome>();
  const [question, setQuestion] = useState<Question>();
  const picker = useRef<HTMLInputElement>(null);
  const opener = useRef<HTMLButtonElement>(null);

  function ask(player: Player): Promise<boolean> {
    return new Promise<boolean>((answer, cancel) => setQuestion({ player, answer, cancel })).finally(() => {
      setQuestion(undefined);
      opener.current?.focus();
    });
  }

  async function report(work: Promise<Outcome>): Promise<void> {
    setOutcome(undefined);
    setOutcome(await work);
  }

  async function restorePicked(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (file) await report(restore(words, file, ask));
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
        <button ref={opener} type="button" class="button" onClick={() => picker.current?.click()}>
          <Icon name="up" />
          {words.restore}
        </button>
      </div>
      <input ref={picker} type="file" hidden onChange={(event) => restorePicked(event.currentTarget)} />
      {question && <SameChild words={words.sameChild} {...question} />}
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
