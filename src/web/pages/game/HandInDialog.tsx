import type { JSX } from 'preact';
import { handInRoute } from '../../../classroom/hand-in/link.ts';
import type { RunRecord } from '../../../play/record.ts';
import type { HandInWords } from '../../../text/en/hand-in.ts';
import { ownAddress } from '../../platform/links.ts';
import { players } from '../../platform/storage/players.ts';
import { CopyLink } from '../../ui/CopyLink.tsx';
import { Dialog } from '../../ui/Dialog.tsx';

interface Props {
  words: HandInWords;
  record: RunRecord;
  onClose(): void;
}

export function HandInDialog({ words, record: { id, player, chosenSeed, run }, onClose }: Props): JSX.Element {
  const initials = players.value.find((each) => each.id === player)?.initials ?? '';
  return (
    <Dialog title={words.title} onClose={onClose}>
      <p>{words.about}</p>
      <CopyLink link={ownAddress() + handInRoute({ initials, id, chosenSeed, run })} words={words} />
      <p class="note">{words.holds}</p>
    </Dialog>
  );
}
