import './postcard.css';
import type { JSX } from 'preact';
import type { ChallengeWords } from '../../../../text/en/challenge.ts';
import { ownAddress } from '../../../../web/platform/links.ts';
import { CopyLink } from '../../../../web/ui/CopyLink.tsx';
import { Dialog } from '../../../../web/ui/Dialog.tsx';
import { QrCode } from '../../../../web/ui/QrCode.tsx';
import type { Figure } from '../../rules/figure.ts';
import type { ExploreWords } from '../../words/en/explore.ts';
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
