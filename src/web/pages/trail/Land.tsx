import type { JSX } from 'preact';
import type { Road } from './road.ts';

/** One island's shore, a third of the map high. */
const SHORE =
  'M1 16C0 7 4 1.5 12 2.2S24 .5 33 1.4s13 1.6 21 .3 14 .9 22 .5S99 -1 99.3 12s-2 18-11 17.6-12 1.6-21 1.1-13-1.6-22-.5-14 .5-22-.2S2.5 32 1 16z';

/** Where each island's trees stand along its far shore. */
const GROVES = [
  [5, 26, 50, 74, 96],
  [3, 38, 62, 86],
  [14, 38, 62, 97],
];

const grove = (
  <>
    <path d="M-15 0v-14M3 0v-20" class="trail-trunk" />
    <path d="M-15-8c-14 0-10-22 0-22s14 22 0 22M3-11c-20 0-14-33 0-33s20 33 0 33M8 1c-2-17 22-17 20 0z" />
    <path d="M-7-26q0-12 8-14 3 9-8 14M-21-18q0-7 5-8 2 5-5 8M12-3q1-6 6-6 0 5-6 6" fill="#fff5" />
  </>
);

/** Three islands of cut paper, and the road that winds over them. */
export function Land({ wide, tall }: Record<'wide' | 'tall', Road>): JSX.Element {
  return (
    <>
      <svg class="trail-ground" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        {GROVES.map((_, island) => (
          <g
            key={island}
            class="trail-island"
            transform={`translate(${island % 2 ? 100 : 0} ${island * 33.3})scale(${island % 2 ? -1 : 1} 1)`}
          >
            <path d={SHORE} class="trail-water" transform="translate(0 3)" />
            <path d={SHORE} class="trail-cliff" transform="translate(0 2.2)" />
            <path d={SHORE} />
            <path d={SHORE} fill="#fff3" transform="translate(3 1.6)scale(.94 .82)" />
          </g>
        ))}
        {Object.entries({ wide, tall }).map(([name, { d }]) => (
          <g key={name} class={`trail-road trail-${name}`}>
            <path d={d} />
            <path d={d} />
            <path d={d} />
          </g>
        ))}
      </svg>
      {GROVES.flatMap((places, island) =>
        places.map((x) => (
          <svg
            key={`${island} ${x}`}
            class="trail-grove"
            viewBox="-30 -46 60 48"
            style={{ left: `${x}%`, top: `${island * 33.3 + 4.5}%` }}
            aria-hidden="true"
          >
            {grove}
          </svg>
        )),
      )}
    </>
  );
}
