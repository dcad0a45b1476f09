import type { JSX } from 'preact';
import type { PlayersWords } from '../../../text/en/players.ts';
import { canInstall } from '../../platform/storage/keeping.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { BackupPanel } from './BackupPanel.tsx';

export function KeepDialog({ words, onClose }: { words: PlayersWords; onClose(): void }): JSX.Element {
  return (
    <Dialog title={words.keep.title} onClose={onClose}>
      <p>{words.keep.why}</p>
      <BackupPanel words={words.backup} />
      {canInstall && <p>{words.keep.install}</p>}
    </Dialog>
  );
}
