import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Player } from '../../../players/player.ts';
import type { PlayersWords } from '../../../text/en/players.ts';
import { runsOf } from '../../platform/storage/runs.ts';
import { AnimalFace } from '../../ui/AnimalFace.tsx';
import { useLoaded } from '../../ui/useLoaded.ts';
import { forgetPlayer } from './forget.ts';

interface Props {
  words: PlayersWords['remove'];
  player: Player;
  onDeleted(): void;
  onKeep(): void;
}

/** Says what would be lost. Enter keeps the player. */
export function DeletePlayer({ words, player, onDeleted, onKeep }: Props): JSX.Element {
  const runs = useLoaded(() => runsOf(player.id), [player]);
  const [failed, setFailed] = useState(false);

  async function confirm(): Promise<void> {
    if (await forgetPlayer(player)) onDeleted();
    else setFailed(true);
  }

  return (
    <>
      <div class="player-portrait">
        <AnimalFace animal={player.animal} />
        <p role="alert">{failed ? words.failed : runs && `${words.about(runs.length)} ${words.final}`}</p>
      </div>
      <div class="actions">
        <button type="button" class="button player-delete" data-once onClick={confirm}>
          {words.confirm}
        </button>
        <button type="button" class="button primary" onClick={onKeep}>
          {words.keep}
        </button>
      </div>
    </>
  );
}
