import type { JSX } from 'preact';
import { Flat } from '../../../../web/ui/Flat.tsx';
import { GOLD, INK, LAMPLIGHT, PINK, PLUM, RED, SNOW } from './colors.ts';
import { Art, Dot, Line, Mirrored } from './shapes.tsx';

const BOX = '-36 -164 72 170';
/** From one house's eaves down to the post, and up to the next's. */
const SWAG = 'M0 0Q25 150 50 70 75 150 100 0';
const BULBS = [GOLD[0], PINK, '#8ff0c0'];
const BULB_GAP = 15;

const garland = (
  <Art box="0 0 100 100" class="who-garland" preserveAspectRatio="none">
    <Line d={SWAG} color={INK} width={1.5} />
    {BULBS.map((color, bulb) => (
      <path
        key={color}
        d={SWAG}
        class="who-bulbs"
        stroke={color}
        stroke-dasharray={`0 ${BULB_GAP * BULBS.length}`}
        stroke-dashoffset={bulb * BULB_GAP}
      />
    ))}
  </Art>
);

const post = (
  <Art box={BOX} class="who-lamp-post" preserveAspectRatio="xMidYMax meet">
    <Flat box={BOX}>
      <Dot y={-128} r={35} fill="#ffe28a26" />
      <Dot y={-128} r={25} fill="#ffe28a40" />
      <Dot y={-1} r={30} ry={6} fill="#fff3c4" />
      <Line d="M0-2v-110" color={PLUM[1]} width={6} />
      <Line d="M0-6v-12" color={PLUM[1]} width={12} />
      <path d="M-8-113-13-139h26L8-113z" fill={LAMPLIGHT} stroke={PLUM[1]} stroke-width="3.5" />
      <Dot y={-125} r={4} ry={6} fill="#fff" />
      <path d="M-17-139q4-15 17-15t17 15q-8 4-17 0-9 4-17 0" fill={SNOW[0]} />
      <Mirrored>
        <path d="M0-92c16-14 18 10 0 0l9 15-6-1z" fill={RED[0]} />
      </Mirrored>
      <Dot y={-92} r={3.5} fill={RED[1]} />
    </Flat>
  </Art>
);

/** A lamp post, with strings of lights to the house on each side. */
export const streetLamp: JSX.Element = (
  <>
    {garland}
    {post}
  </>
);
