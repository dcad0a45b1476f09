import './postcard.css';
import type { JSX } from 'preact';
import type { Figure } from '../../../games/geoboard-monkeys/figure.ts';
import type { ChallengeWords } from '../../../text/en/challenge.ts';
import type { ExploreWords } from '../../../text/en/explore.ts';
import { CopyLink } from '../../challenge/CopyLink.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { ownAddress } from '../../controls/links.ts';
import { QrCode } from '../../controls/QrCode.tsx';
import { Picture } from '../album/Picture.tsx';

interface Props {
  route: string;
  figure: Figure;
  share: ExploreWords['share'];
  words: ChallengeWords;
  onClose(): void;
}

export function ShareDialog({ route, figure, share, words, onClose }: Props): JSX.Element {
  const link = ownAddress() + route;
  return (
    <Dialog title={share.title} onClose={onClose}>
      <div class="gm-postcard">
        {figure.outline.length > 1 && <Picture figure={figure} />}
        <QrCode text={link} label={words.code} />
      </div>
      <p>{share.about}</p>
      <CopyLink link={link} words={words} />
    </Dialog>
  );
}
