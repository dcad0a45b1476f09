import './players.css';
import type { ComponentChildren, JSX } from 'preact';
import type { Player } from '../../../players/player.ts';
import type { PlayersWords } from '../../../text/en/players.ts';
import { locale, shellWords } from '../../platform/language.ts';
import { choosePlayer, currentPlayer, players } from '../../platform/storage/players.ts';
import { AnimalFace } from '../../ui/AnimalFace.tsx';
import { announce } from '../../ui/announce.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Emblem } from '../home/art/Emblem.tsx';

export function nameOf({ initials, animal }: Player): string {
  return shellWords().player(initials, animal);
}

interface Props {
  words: PlayersWords;
  onPicked?(): void;
  onEdit?(player: Player): void;
  /** A last tile. */
  children?: ComponentChildren;
}

/** Everyone who plays on this device. Pressing one makes them the current player. */
export function PlayerTiles({ words, onPicked, onEdit, children }: Props): JSX.Element {
  const inOrder = [...players.value].sort((a, b) => a.initials.localeCompare(b.initials, locale.value));

  function pick(player: Player): void {
    choosePlayer(player);
    announce(words.nowPlaying(nameOf(player)));
    onPicked?.();
  }

  return (
    <ul class="player-tiles">
      {inOrder.map((player) => {
        const isCurrent = player.id === currentPlayer.value?.id || undefined;
        return (
          <li key={player.id}>
            <button
              type="button"
              class="button player-tile"
              aria-label={nameOf(player)}
              aria-current={isCurrent}
              data-autofocus={isCurrent}
              onClick={() => pick(player)}
            >
              <AnimalFace animal={player.animal} />
              <span>
                {isCurrent && <Icon name="check" />}
                <bdi>{player.initials}</bdi>
              </span>
            </button>
            {onEdit && (
              <button
                type="button"
                class="round"
                aria-label={words.change(nameOf(player))}
                onClick={() => onEdit(player)}
              >
                <Emblem name="pencil" />
              </button>
            )}
          </li>
        );
      })}
      {children && <li>{children}</li>}
    </ul>
  );
}
