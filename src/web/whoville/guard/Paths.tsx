import type { JSX } from 'preact';
import { possibleFootprints } from '../../../games/whoville/guard/actions.ts';
import type { GuardView, Trail } from '../../../games/whoville/guard/types.ts';
import { Neighbor, type NeighborMood } from '../art/Neighbor.tsx';
import { footprint } from '../art/props.tsx';
import { Art, Line, times } from '../art/shapes.tsx';
import { barricadePicture } from '../Opening.tsx';
import { houseId } from '../Street.tsx';

const LEFT_EDGE = 'C30 24 12 34 14 62q2 30-18 38';

const path = (
  <Art box="0 0 100 100" class="who-trodden" preserveAspectRatio="none">
    <path d={`M27 0${LEFT_EDGE}h108C70 84 102 44 73 0z`} fill="#f6f8ff" />
    <Line d={`M27 0${LEFT_EDGE}M104 100C70 84 102 44 73 0`} color="#9ba6e6" width={3} />
  </Art>
);

export function pathId(house: number): string {
  return `who-path-${house}`;
}

/** Where the street has two rows, the odd houses are at the back. */
function postAt(house = 1): { style: Record<string, number>; 'data-row': string } {
  return { style: { '--place': house }, 'data-row': house % 2 ? 'back' : 'front' };
}

interface Props {
  view: GuardView;
  /** The guard stands at the first. */
  barriers: readonly number[];
  /** Whether a second barrier is up, or is only being thought about. */
  doubled: boolean;
  /** The footprint that he is following, once it is no secret. */
  trail: Trail | undefined;
  mood: NeighborMood;
}

/** The path to each house, with its footprints. Pressing a path is pressing its house. */
export function Paths({ view, barriers: [first, second], doubled, trail, mood }: Props): JSX.Element {
  const possible = possibleFootprints(view);
  return (
    <>
      <div class="who-paths" aria-hidden="true">
        {view.footprints.map((count, index) => {
          const house = index + 1;
          return (
            <label
              key={house}
              id={pathId(house)}
              for={houseId(house)}
              class={count > (possible[index] ?? 0) ? 'who-path who-ruled-out' : 'who-path'}
              style={{ '--place': house }}
            >
              {path}
              <span class="who-prints" key={view.round}>
                {times(count, (print) => (
                  <Art
                    key={print}
                    box="-13 -12 26 26"
                    class={trail?.target === house && trail.footprint === print ? 'who-followed' : undefined}
                  >
                    {footprint}
                  </Art>
                ))}
              </span>
              <span class="who-gate" />
              <span class="who-start" />
            </label>
          );
        })}
      </div>
      <div class="who-posts" aria-hidden="true">
        {second && (
          <div class={doubled ? 'who-post' : 'who-post who-planned'} {...postAt(second)}>
            {barricadePicture}
          </div>
        )}
        <div class={first === view.footprints.length ? 'who-post who-last' : 'who-post'} {...postAt(first)}>
          <Neighbor who="girl" mood={mood} />
          {barricadePicture}
        </div>
      </div>
    </>
  );
}
