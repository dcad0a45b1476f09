import type { JSX } from 'preact';
import { housesOf } from '../../rules/heist/actions.ts';
import type { HeistEnding, HeistView } from '../../rules/heist/types.ts';
import type { HeistWords } from '../../words/heist.ts';
import { eventScenes } from '../art/EventScene.tsx';
import { SackPicture } from '../art/pictures.tsx';
import { Spot } from '../art/Tableau.tsx';
import { type Pose, Thief } from '../art/Thief.tsx';
import { houseId } from '../play/Street.tsx';
import { Walker } from '../play/Walker.tsx';
import type { Scene, Turn } from './show.ts';

const endingPoses: Record<HeistEnding, Pose> = { stolen: 'cheer', caught: 'startled', dawn: 'sulk' };

function poseOf(turn: Turn | undefined, scene: Scene | undefined): Pose {
  if (!turn) return 'plot';
  const { acted, spun, ending } = turn;
  if (scene === 'end' && ending) return endingPoses[ending];
  if (acted.move.type === 'hide' && spun?.event !== 'trips') return 'hide';
  if (scene === 'go') return 'tiptoe';
  if (acted.move.type === 'hide' && (scene === 'try' || scene === 'spin')) return 'hide';
  if (scene === 'try') return 'grab';
  if (scene === 'spin' || !spun) return acted.taken.length ? 'carry' : 'sulk';
  return eventScenes[spun.event].pose;
}

interface Props {
  words: HeistWords;
  view: HeistView;
  turn: Turn | undefined;
  scene: Scene | undefined;
}

/** The thief and his sack, and the scene of the last event. */
export function Yard({ words, view, turn, scene }: Props): JSX.Element {
  const away = scene === 'go' || scene === 'try';
  const event = away || scene === 'spin' ? undefined : turn?.spun?.event;
  const visits = turn && away ? housesOf(turn.acted.move) : [];
  const house = scene === 'go' ? visits[0] : visits.at(-1);
  const { stolen } = view;
  return (
    <div class="who-yard">
      <div class="who-scene">
        <Spot at={[0, 9, 27]} class="who-sack" key={stolen.length}>
          <SackPicture stolen={stolen} />
        </Spot>
        <Spot at={[63, 11, 35]} class="who-visitor" key={event}>
          <div class="who-figure">{eventScenes[event ?? 'quiet'].visitor}</div>
          {event && (
            <b class="who-cry" aria-hidden="true">
              {words.screen.cries[event]}
            </b>
          )}
        </Spot>
        <Spot at={[9, 11, 58]} key="thief">
          <Walker to={house ? `#${houseId(house)} .who-doorstep` : undefined} walking={scene !== undefined}>
            <Thief
              pose={poseOf(turn, scene)}
              disguised={turn?.acted.move.type === 'suit' && (away || scene === 'spin')}
              loot={turn?.acted.taken[0]}
            />
          </Walker>
        </Spot>
      </div>
      <p class="who-tag who-stolen">
        <span class="sr-only">{words.stolen(stolen)}</span>
        <span aria-hidden="true">
          {words.screen.sack(stolen.length)}
          {stolen.map((number) => (
            <b key={number} class="who-number">
              {number}
            </b>
          ))}
        </span>
      </p>
    </div>
  );
}
