import type { JSX } from 'preact';
import type { BlockedEvent } from '../../rules/guard/types.ts';
import type { GuardWords } from '../../words/guard.ts';
import { SackPicture } from '../art/pictures.tsx';
import { Spot } from '../art/Tableau.tsx';
import { type Pose, Thief } from '../art/Thief.tsx';
import { houseId } from '../play/Street.tsx';
import { Walker } from '../play/Walker.tsx';
import { pathId } from './Paths.tsx';
import type { Scene } from './show.ts';

function placeOf({ target, stopped }: BlockedEvent, scene: Scene): string {
  if (typeof scene === 'number') return `#${pathId(scene)} .who-start`;
  if (scene === 'road') return `#${pathId(target)} .who-start`;
  return stopped ? `#${pathId(target)} .who-gate` : `#${houseId(target)} .who-doorstep`;
}

function poseOf(block: BlockedEvent | undefined, scene: Scene | undefined): Pose {
  if (!block) return 'plot';
  if (scene && scene !== 'meet' && scene !== 'end') return 'tiptoe';
  if (!block.stopped) return 'carry';
  return scene ? 'trip' : 'sulk';
}

interface Props {
  words: GuardWords;
  /** The last move, if it was a block. */
  block: BlockedEvent | undefined;
  scene: Scene | undefined;
  loot: readonly number[];
}

/** The thief, where the paths begin, or on his way to a house. */
export function Prowler({ words, block, scene, loot }: Props): JSX.Element {
  return (
    <div class="who-yard">
      <div class="who-scene">
        <Spot at={[-26, 2, 40]} class="who-sack" key={loot.length}>
          <SackPicture stolen={loot} />
        </Spot>
        <Spot at={[0, 0, 100]} key="thief">
          <Walker to={block && scene ? placeOf(block, scene) : undefined} walking={scene !== undefined}>
            <Thief pose={poseOf(block, scene)} loot={block?.target} />
            {block && scene === 'meet' && (
              <b class="who-cry" aria-hidden="true">
                {words.screen.cries[block.stopped ? 'stopped' : 'missed']}
              </b>
            )}
          </Walker>
        </Spot>
      </div>
    </div>
  );
}
