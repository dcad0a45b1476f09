import '../../ui/copy-link.css';
import type { JSX } from 'preact';
import type { RunRecord } from '../../../play/record.ts';
import type { ChallengeWords } from '../../../text/en/challenge.ts';
import { ownAddress } from '../../platform/links.ts';
import { players } from '../../platform/storage/players.ts';
import { AnimalFace } from '../../ui/AnimalFace.tsx';
import { CopyLink } from '../../ui/CopyLink.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { QrCode } from '../../ui/QrCode.tsx';
import { gameRoute } from './link.ts';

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
