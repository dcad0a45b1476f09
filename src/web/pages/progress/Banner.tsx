import { trailIds } from '../../../games/index.ts';
import './banner.css';
import type { JSX } from 'preact';
import type { RunRecord } from '../../../play/record.ts';
import type { Player } from '../../../players/player.ts';
import type { PlayersWords } from '../../../text/en/players.ts';
import type { ProgressWords } from '../../../text/en/progress.ts';
import { shellWords } from '../../platform/language.ts';
import { players } from '../../platform/storage/players.ts';
import { AnimalFace } from '../../ui/AnimalFace.tsx';
import { Emblem, type EmblemName } from '../home/art/Emblem.tsx';
import { Line } from '../home/art/Prop.tsx';
import { paint } from '../home/art/palette.ts';
import { Foliage } from '../home/art/plants.tsx';
import { nameOf, PlayerTiles } from '../players/PlayerTiles.tsx';

/** A prize rosette with the player's animal at its heart. */
function Rosette({ player }: { player: Player | undefined }): JSX.Element {
  return (
    <svg class="progress-rosette" viewBox="-60 -58 120 140" aria-hidden="true">
      <path d="m-34 20-14 54 20-7 12 15L2 30z" fill={paint.berry} />
      <path d="m34 20 14 54-20-7-12 15L-2 30z" fill={paint.sky} />
      <g transform="scale(1 1.16)">
        <Foliage x={0} y={2} size={46} color={paint.gold} />
        <Foliage x={0} y={0} size={46} color={paint.sun} />
      </g>
      <Line d="M0 0h0" color={paint.paper} width={86} />
      <svg x="-39" y="-39" width="78" height="78" aria-hidden="true">
        <AnimalFace animal={player?.animal ?? 'owl'} />
      </svg>
    </svg>
  );
}

interface Props {
  words: ProgressWords;
  player: Player;
  played: readonly RunRecord[];
}

export function Banner({ words, player, played }: Props): JSX.Element {
  const [sets, games] = [true, false].map((isSet) =>
    played.filter(({ run }) => trailIds.some((id) => id === run.game) === isSet),
  ) as [RunRecord[], RunRecord[]];
  const won = (records: RunRecord[]): number => records.filter(({ status }) => status === 'won').length;
  const totals: [emblem: EmblemName, name: keyof ProgressWords['totals'], count: number][] = [];
  if (games.length > 0) totals.push(['chart', 'played', games.length], ['trophy', 'won', won(games)]);
  if (sets.length > 0) totals.push(['map', 'sets', won(sets)]);
  return (
    <div class="card progress-banner">
      <Rosette player={player} />
      <div data-read>
        <h2>{nameOf(player)}</h2>
        <p class="note">{words.asOf(Date.now())}</p>
      </div>
      <button type="button" class="button" onClick={() => print()}>
        {words.print}
      </button>
      <ul class="progress-totals" data-read>
        {totals.map(([emblem, name, count]) => (
          <li key={name}>
            <Emblem name={emblem} />
            <b>{shellWords().number(count)}</b> {words.totals[name](count)}
          </li>
        ))}
      </ul>
    </div>
  );
}

interface EmptyProps {
  words: ProgressWords['empty'];
  playersWords: PlayersWords;
  player: Player | undefined;
}

/** Says what will be here. Where there are players and none is chosen, it asks whose page to show. */
export function EmptyBanner({ words, playersWords, player }: EmptyProps): JSX.Element {
  const canPick = !player && players.value.length > 0;
  return (
    <div class="card progress-banner">
      <Rosette player={player} />
      <div data-read>
        <h2>{canPick ? words.whose : words.title}</h2>
        <p>{words.about}</p>
      </div>
      {canPick ? (
        <PlayerTiles words={playersWords} />
      ) : (
        <ul class="progress-totals" data-read>
          {(['star', 'chart', 'bulb'] as const).map((emblem) => (
            <li key={emblem}>
              <Emblem name={emblem} />
              {words.promises[emblem]}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
