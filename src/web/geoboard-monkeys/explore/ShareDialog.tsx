import type { JSX } from 'preact';
import type { Figure } from '../../../games/geoboard-monkeys/figure.ts';
import type { ChallengeWords } from '../../../text/en/challenge.ts';
import type { ExploreWords } from '../../../text/en/explore.ts';
import { CopyLink } from '../../challenge/CopyLink.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { QrCode } from '../../controls/QrCode.tsx';
import { Picture } from '../album/Picture.tsx';

interface Props {
  route: string;
  figure: Figure;
  words: ExploreWords['share'];
  linkWords: ChallengeWords;
  onClose(): void;
}

export function ShareDialog({ route, figure, words, linkWords, onClose }: Props): JSX.Element {
  const link = location.origin + location.pathname + route;
  return (
    <Dialog title={words.title} onClose={onClose}>
      <div class="gm-postcard">
        {figure.outline.length > 1 && <Picture figure={figure} />}
        <QrCode text={link} label={linkWords.code} />
      </div>
      <p>{words.about}</p>
      <CopyLink link={link} words={linkWords} />
    </Dialog>
  );
}
