import './challenge.css';
import type { JSX } from 'preact';
import type { RunRecord } from '../../players/record.ts';
import type { ChallengeWords } from '../../text/en/challenge.ts';
import { AnimalFace } from '../controls/AnimalFace.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { ownAddress } from '../controls/links.ts';
import { QrCode } from '../controls/QrCode.tsx';
import { gameRoute } from '../flow/link.ts';
import { players } from '../storage/players.ts';
import { CopyLink } from './CopyLink.tsx';

interface Props {
  words: ChallengeWords;
  record: RunRecord;
  onClose(): void;
}

/** A link to the same game. It holds the seed and the options, and nothing about the player. */
export function ChallengeDialog({ words, record, onClose }: Props): JSX.Element {
  const { game, seed, options } = record.run;
  const link = ownAddress() + gameRoute(game, seed, options);
  const player = players.value.find(({ id }) => id === record.player);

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
      <CopyLink link={link} words={words} />
    </Dialog>
  );
}
