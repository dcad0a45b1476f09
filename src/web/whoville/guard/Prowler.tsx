import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { BlockedEvent } from '../../../games/whoville/guard/types.ts';
import type { GuardScreenWords } from '../../../text/en/whoville/guard-screen.ts';
import { type Pose, Thief } from '../art/Thief.tsx';
import { SackPicture } from '../Opening.tsx';
import { houseId } from '../Street.tsx';
import { Spot } from '../Tableau.tsx';
import { Walker } from '../Walker.tsx';
import { pathId } from './Paths.tsx';
import type { Scene } from './show.ts';

function placeOf({ target, stopped }: BlockedEvent, scene: Scene): string {
  if (scene === 'road') return `#${pathId(target)} .who-start`;
  return stopped ? `#${pathId(target)} .who-gate` : `#${houseId(target)} .who-doorstep`;
}

function poseOf(block: BlockedEvent | undefined, scene: Scene | undefined): Pose {
  if (!block) return 'plot';
  if (scene === 'road' || scene === 'path') return 'tiptoe';
  if (!block.stopped) return 'carry';
  return scene ? 'trip' : 'sulk';
}

interface Props {
  words: GuardScreenWords;
  /** The last move, if it was a block. */
  block: BlockedEvent | undefined;
  scene: Scene | undefined;
  loot: readonly number[];
}

/** The thief, at the end of the street with his sack, or on his way to a house. */
export function Prowler({ words, block, scene, loot }: Props): JSX.Element {
  return (
    <div class="who-yard">
      <div class="who-scene">
        <Spot at={[4, 4, 34]} class="who-sack" key={loot.length}>
          {useMemo(
            () => (
              <SackPicture stolen={loot} />
            ),
            [loot.length],
          )}
        </Spot>
        <Spot at={[26, 2, 66]} class="who-lead" key="thief">
          <Walker to={block && scene && placeOf(block, scene)} walking={scene !== undefined}>
            <Thief pose={poseOf(block, scene)} loot={block?.target} />
            {block && scene === 'meet' && (
              <b class="who-cry" aria-hidden="true">
                {words.cries[block.stopped ? 'stopped' : 'missed']}
              </b>
            )}
          </Walker>
        </Spot>
      </div>
    </div>
  );
}
