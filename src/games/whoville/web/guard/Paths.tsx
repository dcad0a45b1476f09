import type { JSX } from 'preact';
import { possibleFootprints } from '../../rules/guard/actions.ts';
import type { GuardView, Trail } from '../../rules/guard/types.ts';
import { Neighbor, type NeighborMood } from '../art/Neighbor.tsx';
import { barricadePicture } from '../art/pictures.tsx';
import { footprint } from '../art/props.tsx';
import { Art } from '../art/shapes.tsx';
import { houseId } from '../play/Street.tsx';
import { curveOf, printsOn, type Stride, sideOf, strideAt } from './fan.ts';

/** Where he stands to pick up the trail. */
const START = 0.8;

function Curve({ side, class: name }: { side: number; class: string }): JSX.Element {
  return (
    <Art box="0 0 1 1" class={name} preserveAspectRatio="none">
      <path d={curveOf(side)} />
    </Art>
  );
}

function styleAt({ down, inward }: Stride): Record<string, number> {
  return { '--down': down, '--inward': inward };
}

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
  /** While a Double Block needs its second house, every other house has a faint barrier. */
  asking: boolean;
  /** The footprint that he is following, once it is no secret. */
  trail: Trail | undefined;
  mood: NeighborMood;
}

/** The path to each house, with its footprints. Pressing a path is pressing its house. */
export function Paths({ view, barriers: [first, second], asking, trail, mood }: Props): JSX.Element {
  const possible = possibleFootprints(view);
  const paths = view.footprints.map((count, index, { length }) => {
    const [house, side] = [index + 1, sideOf(index + 1, length)];
    return { house, side, count, style: { '--place': house, '--side': side } };
  });
  return (
    <>
      <div class="who-paths" aria-hidden="true">
        {/* Every edge lies under every path, so that they run together. */}
        {paths.map(({ house, side, style }) => (
          <span key={house} style={style}>
            <Curve side={side} class="who-verge" />
          </span>
        ))}
        {paths.map(({ house, side, count, style }) => (
          <label
            key={pathId(house)}
            id={pathId(house)}
            for={houseId(house)}
            class={count > (possible[house - 1] ?? 0) ? 'who-path who-ruled-out' : 'who-path'}
            style={style}
          >
            <Curve side={side} class="who-trodden" />
            <span class="who-prints" key={view.round} style={{ '--count': count }}>
              {printsOn(side, count).map((stride, print) => (
                <Art
                  key={stride.down}
                  box="-13 -12 26 26"
                  class={trail?.target === house && trail.footprint === print ? 'who-followed' : undefined}
                  style={styleAt(stride)}
                >
                  {footprint}
                </Art>
              ))}
            </span>
            <span class="who-gate" />
            <span class="who-start" style={styleAt(strideAt(side, START))} />
          </label>
        ))}
      </div>
      <div class="who-posts" aria-hidden="true">
        {paths.map(
          ({ house }) =>
            (asking ? house !== first : house === second) && (
              <div key={house} class={asking ? 'who-post who-planned' : 'who-post'} {...postAt(house)}>
                {barricadePicture}
              </div>
            ),
        )}
        <div class={first === view.footprints.length ? 'who-post who-last' : 'who-post'} {...postAt(first)}>
          <Neighbor who="girl" mood={mood} />
          {barricadePicture}
        </div>
      </div>
    </>
  );
}
