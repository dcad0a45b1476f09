import './lit-street.css';
import type { JSX } from 'preact';
import { GOLD, LAMPLIGHT, PLUM, RED, SNOW, WOOD } from '../art/colors.ts';
import { HouseShape } from '../art/House.tsx';
import { Fir } from '../art/Night.tsx';
import { Snowman } from '../art/Snowman.tsx';
import { Art, At, Dot, Form, Line, Sparkle, scatter, times } from '../art/shapes.tsx';
import * as lights from './lights.tsx';

/** The street stands in a snow globe. */
const GLASS = 'M0 260a260 260 0 0 1 520 0v170q0 90-90 90H90Q0 520 0 430z';
const HOUSES = [
  { number: 1, x: 92, y: 412, size: 0.66 },
  { number: 3, x: 256, y: 400, size: 0.78 },
  { number: 2, x: 412, y: 396, size: 0.62 },
] as const;

function house(place: 0 | 1 | 2, lit: boolean): JSX.Element {
  const { number, ...at } = HOUSES[place];
  return (
    <At {...at}>
      {lit && <lights.Glow y={-120} r={140} />}
      <HouseShape number={number} lit={lit} />
    </At>
  );
}

const sky = (
  <>
    <path d={GLASS} fill="url(#street-sky)" />
    {times(30, (star) => (
      <Sparkle key={star} x={20 + star * 16} y={20 + scatter(star, 1) * 270} size={0.2 + scatter(star, 2) ** 2 * 0.5} />
    ))}
  </>
);

const sleepingHouses = (
  <>
    <path d="M0 340q120-70 250-20t270-20v220H0z" fill="#5f66b8" />
    <Fir x={172} y={392} size={0.8} />
    <Fir x={350} y={384} size={0.7} />
    <path d="M0 404q260-36 520-8v124H0z" fill="#c9d1f7" />
    <path d="M240 400q-6 60-30 120h92q-22-60-26-120z" fill="#eef1ff" />
    {house(0, false)}
    {house(1, false)}
    {house(2, false)}
  </>
);

const garden = (
  <>
    <At x={330} y={352}>
      <Line d="M0 14v86" color={PLUM[1]} width={6} />
      <path d="M-8 14-13-12h26L8 14z" fill="#4a4690" stroke={PLUM[1]} stroke-width="3.5" />
      <path d="M-17-12q4-15 17-15t17 15z" fill={SNOW[0]} />
    </At>
    <Fir x={452} y={490} size={1.1} />
    <Snowman x={72} y={494} size={0.36} />
  </>
);

const frame = (
  <>
    <Line d={GLASS} color="#e6ebff" width={7} />
    <Line d="M34 200Q56 110 136 60" color="#ffffff55" width={9} />
    <Form d="M60 516h400q26 4 34 48H26q8-44 34-48" tone={WOOD} />
    <Line d="M56 520h408" color={RED[0]} width={12} />
  </>
);

/** From back to front. A number is a piece: three to a skill, the easiest first. */
const LAYERS: readonly (JSX.Element | [piece: number, JSX.Element])[] = [
  sky,
  [14, lights.northernLights],
  [5, lights.smilingMoon],
  [11, lights.shootingStar],
  [17, lights.fireworks],
  [8, lights.skyLanterns],
  sleepingHouses,
  [1, house(0, true)],
  [3, house(1, true)],
  [16, house(2, true)],
  [6, lights.stringOfLights],
  [4, lights.paperLanterns],
  garden,
  [0, lights.streetLamp],
  [10, lights.candyCanes],
  [12, lights.treeLights],
  [7, lights.treeStar],
  [9, lights.candles],
  [15, lights.snowmanLantern],
  [13, lights.campfire],
  [2, lights.reindeer],
];

const PIECES = LAYERS.filter(Array.isArray).length;

export function LitStreet({ pieces, newest }: { pieces: readonly number[]; newest?: number }): JSX.Element {
  return (
    <Art box="-6 -6 532 572" class="odds-street" preserveAspectRatio="xMidYMax meet">
      <radialGradient id="street-glow">
        <stop stop-color={LAMPLIGHT} stop-opacity="0.85" />
        <stop offset="1" stop-color={LAMPLIGHT} stop-opacity="0" />
      </radialGradient>
      <linearGradient id="street-sky" x2="0" y2="1">
        <stop stop-color="#14153c" />
        <stop offset="0.7" stop-color="#3b3f98" />
      </linearGradient>
      <clipPath id="street-glass">
        <path d={GLASS} />
      </clipPath>
      <g clip-path="url(#street-glass)">
        {LAYERS.map((layer) => {
          if (!Array.isArray(layer)) return layer;
          const [piece, light] = layer;
          return (
            (pieces.includes(piece) || piece === newest) && (
              <g key={piece} data-piece={piece} class={piece === newest ? 'odds-newest' : undefined}>
                {light}
              </g>
            )
          );
        })}
      </g>
      {frame}
      {times(PIECES, (bulb) => (
        <Dot key={bulb} x={73 + bulb * 22} y={544} r={7} fill={bulb < pieces.length ? GOLD[0] : PLUM[1]} />
      ))}
    </Art>
  );
}
