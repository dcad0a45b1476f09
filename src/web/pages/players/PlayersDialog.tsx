import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Player } from '../../../players/player.ts';
import type { PlayersWords } from '../../../text/en/players.ts';
import { choosePlayer, players, savePlayer } from '../../platform/storage/players.ts';
import { announce } from '../../ui/announce.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Emblem } from '../home/art/Emblem.tsx';
import { BackupPanel } from './BackupPanel.tsx';
import { DeletePlayer } from './DeletePlayer.tsx';
import { PlayerForm } from './PlayerForm.tsx';
import { nameOf, PlayerTiles } from './PlayerTiles.tsx';

type Step = { name: 'pick'; news?: string } | { name: 'edit'; player?: Player } | { name: 'delete'; player: Player };

export function PlayersDialog({ words, onClose }: { words: PlayersWords; onClose(): void }): JSX.Element {
  const [step, setStep] = useState<Step>({ name: 'pick' });
  const showAll = (news?: string): void => setStep({ name: 'pick', news });

  function add(player: Player): void {
    savePlayer(player);
    choosePlayer(player);
    announce(words.nowPlaying(nameOf(player)));
    onClose();
  }

  function change(player: Player): void {
    savePlayer(player);
    showAll(words.form.saved(nameOf(player)));
  }

  function title(): string {
    if (step.name === 'pick') return words.title;
    if (step.name === 'delete') return words.remove.title(nameOf(step.player));
    return step.player ? words.change(nameOf(step.player)) : words.add;
  }

  return (
    <Dialog title={title()} onClose={onClose}>
      <p class="player-news" role="status">
        {step.name === 'pick' && (step.news ?? (players.value.length === 0 && words.nobody))}
      </p>
      {step.name === 'pick' && (
        <>
          <PlayerTiles words={words} onPicked={onClose} onEdit={(player) => setStep({ name: 'edit', player })}>
            <button
              type="button"
              class="button player-tile player-new"
              data-autofocus
              onClick={() => setStep({ name: 'edit' })}
            >
              <Emblem name="plus" />
              {words.add}
            </button>
          </PlayerTiles>
          <a class="button" href="#/join">
            <Emblem name="card" />
            {words.classCard}
          </a>
          <BackupPanel words={words.backup} />
        </>
      )}
      {step.name === 'edit' && (
        <PlayerForm
          words={words}
          player={step.player}
          onSave={step.player ? change : add}
          onDelete={() => step.player && setStep({ name: 'delete', player: step.player })}
          onBack={() => showAll()}
        />
      )}
      {step.name === 'delete' && (
        <DeletePlayer
          words={words.remove}
          player={step.player}
          onDeleted={() => showAll(words.remove.done(nameOf(step.player)))}
          onKeep={() => showAll()}
        />
      )}
    </Dialog>
  );
}
