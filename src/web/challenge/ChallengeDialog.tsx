import './challenge.css';
import type { JSX } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import type { RunRecord } from '../../players/record.ts';
import type { ChallengeWords } from '../../text/en/challenge.ts';
import { AnimalFace } from '../controls/AnimalFace.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { QrCode } from '../controls/QrCode.tsx';
import { gameRoute } from '../flow/link.ts';
import { players } from '../storage/players.ts';

const THIS_COMPUTER = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** Plain http:// has no clipboard API, and a browser may refuse it. The older command copies what is selected. */
async function copy(field: HTMLInputElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return document.execCommand('copy');
  }
}

interface Props {
  words: ChallengeWords;
  record: RunRecord;
  onClose(): void;
}

/** A link to the same game. It holds the seed and the options, and nothing about the player. */
export function ChallengeDialog({ words, record, onClose }: Props): JSX.Element {
  const { game, seed, options } = record.run;
  const link = location.origin + location.pathname + gameRoute(game, seed, options);
  const player = players.value.find(({ id }) => id === record.player);
  const field = useRef<HTMLInputElement>(null);
  const id = useId();
  const [copied, setCopied] = useState<boolean>();

  return (
    <Dialog title={words.title} onClose={onClose}>
      <div class="challenge-ticket">
        <div class="challenge-dare">
          <p>{words.dare(record.score)}</p>
          {player && <AnimalFace animal={player.animal} />}
        </div>
        <QrCode text={link} label={words.code} />
      </div>
      <p>{words.about}</p>
      <div class="challenge-link">
        <label for={id} class="sr-only">
          {words.link}
        </label>
        <input id={id} ref={field} type="text" value={link} readOnly onFocus={() => field.current?.select()} />
        <button
          type="button"
          class="button primary"
          onClick={() => field.current && copy(field.current).then(setCopied)}
        >
          {words.copy}
        </button>
        <p role="status">{copied !== undefined && (copied ? words.copied : words.copyByHand)}</p>
      </div>
      {THIS_COMPUTER.test(location.hostname) && <p class="note">{words.onlyHere}</p>}
    </Dialog>
  );
}
