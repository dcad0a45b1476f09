import './cast.css';
import './tableau.css';
import type { ComponentChildren, JSX } from 'preact';
import { HouseShape } from './House.tsx';
import { drifts, moon, Night, snowfall, sun } from './Night.tsx';
import { Art, At } from './shapes.tsx';

interface SpotProps {
  /** Its left edge, its height above the ground and its width, in hundredths of the scene. */
  at: readonly [left: number, bottom: number, width: number];
  class?: string;
  children: ComponentChildren;
}

export function Spot({ at: [left, bottom, width], class: name = '', children }: SpotProps): JSX.Element {
  return (
    <div class={`who-spot ${name}`} style={{ left: `${left}%`, bottom: `${bottom}%`, width: `${width}%` }}>
      {children}
    </div>
  );
}

/** A figure and its spot. Later ones stand in front. */
export type Placed = readonly [at: SpotProps['at'], figure: ComponentChildren, name?: string];

export function Cast({ figures }: { figures: readonly Placed[] }): JSX.Element {
  const spots = figures.map(([at, figure, name]) => (
    <Spot key={at.join()} at={at} class={name}>
      {figure}
    </Spot>
  ));
  return <>{spots}</>;
}

const VILLAGE = [
  { house: 1, x: 20, size: 0.62 },
  { house: 2, x: 122, size: 0.5 },
  { house: 5, x: 470, size: 0.52 },
  { house: 4, x: 570, size: 0.64 },
];

interface Props {
  dawn: number;
  awake?: boolean;
  robbed?: boolean;
  caption?: string;
  figures: readonly Placed[];
}

/** The village, as a stage for the figures of an opening or an ending. */
export function Tableau({ dawn, awake, robbed, caption, figures }: Props): JSX.Element {
  return (
    <>
      <div class="backdrop who-ground" />
      <div class="hero who-tableau">
        <div class="who-horizon">
          <Night dawn={dawn} moonless />
          {drifts}
          {snowfall}
        </div>
        <div class="who-frame">
          <div class="who-scene">
            <Art box="0 0 610 500">
              <At x={310} y={150} size={4.2}>
                {dawn === 1 ? sun : moon}
              </At>
              {VILLAGE.map(({ house, x, size }) => (
                <At key={house} x={x} y={352} size={size}>
                  <HouseShape number={house} lit={awake} present={!robbed} />
                </At>
              ))}
            </Art>
            <Cast figures={figures} />
          </div>
        </div>
        {caption && <p class="card who-caption">{caption}</p>}
      </div>
    </>
  );
}
