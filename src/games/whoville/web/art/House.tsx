import type { FunctionComponent, JSX } from 'preact';
import { Flat } from '../../../../web/ui/Flat.tsx';
import { BLUE, CREAM, GOLD, GREEN, LAMPLIGHT, PINK, RED, SNOW, WHITE } from './colors.ts';
import { houseDesigns } from './house-designs.tsx';
import { NeighborHead } from './Neighbor.tsx';
import { Present } from './props.tsx';
import { Art, At, Dot, Form, Line, Mirrored, steady, times } from './shapes.tsx';

const TILES = times(7, (row) => `M${row % 2 ? -99 : -90} ${-146 - row * 14}${'q9 14 18 0'.repeat(11)}`).join('');
const CURTAINS = 'M6-118q28 4 28 28v26Q30-100 6-118M-6-118q-28 4-28 28v26Q-30-100-6-118';
const GONE = 'M-18-60v-30h36v30M0-90c-22-2-12-20 0 0 12-20 22-2 0 0';
const BULBS = [GOLD[0], PINK, '#8ff0c0', '#a8dcff'];
const DARK_GLASS = '#292a5e';
const SHADOW = '#22223b24';

const fairyLights = times(7, (bulb) => (
  <Dot
    key={bulb}
    x={bulb * 16 - 48}
    y={-126 - (bulb - 3) ** 2 * 0.7}
    r={3.4}
    ry={4.6}
    fill={BULBS[bulb % 4] ?? WHITE}
  />
));

const peeringEyes = (
  <Mirrored>
    <Dot x={5.5} r={5} ry={6.5} fill={WHITE} />
    <Dot x={5} y={2} r={2.6} fill={DARK_GLASS} />
  </Mirrored>
);

interface Props {
  number: number;
  present?: boolean;
  lit?: boolean;
  /** Someone is awake in the dark, and peering out. */
  watching?: boolean;
}

function shellOf(number: number): JSX.Element {
  const design = houseDesigns[number - 1] ?? houseDesigns[0];
  const outline = design.wall + design.roof;
  return (
    <>
      <g class="who-halo" visibility="hidden">
        <Line d={outline} color={BLUE[0]} width={22} />
        <Line d={outline} color={WHITE} width={11} />
      </g>
      <Flat box="-110 -290 220 310">
        {design.behind}
        <Form d={design.wall} tone={design.wallTone} depth={13}>
          <Line d={design.marks} color={SHADOW} width={3} />
          <path d={design.roof} fill={SHADOW} transform="translate(0 9)" />
        </Form>
        <Form d={design.roof} tone={design.roofTone}>
          <Line d={TILES} color={SHADOW} width={2.5} />
        </Form>
        <Form d={design.snow} tone={SNOW} depth={4} />
        {design.inFront}
        <At x={number % 2 ? -20 : 20}>
          <path d="M-15 0v-28c0-20 30-20 30 0V0" fill={design.roofTone[1]} stroke={CREAM} stroke-width="4" />
          <circle cy="-26" r="6" fill="none" stroke={GREEN[0]} stroke-width="4" />
          <Dot y={-20} r={3} fill={RED[0]} />
        </At>
        <Form d="M-80 6q4-16 24-12 14-8 26 2h60q14-10 28-2 18-4 22 12-80 8-160 0" tone={SNOW} depth={3} />
        {fairyLights}
      </Flat>
    </>
  );
}

/** Each is made when it is first shown, and kept: a new image would blink while it loads. */
const shells: JSX.Element[] = [];

/** One of the seven houses, standing on 0, 0. */
export function HouseShape({ number, present = true, lit, watching }: Props): JSX.Element {
  const { attic } = houseDesigns[number - 1] ?? houseDesigns[0];
  shells[number] ??= shellOf(number);
  const side = number % 2 ? 1 : -1;
  const glass = { fill: lit ? LAMPLIGHT : DARK_GLASS, stroke: CREAM, 'stroke-width': 4 };
  return (
    <>
      {shells[number]}
      <path d="M-36-56v-34c0-40 72-40 72 0v34z" {...glass} />
      <path d={CURTAINS} fill={lit ? GOLD[1] : '#4a4690'} />
      {present ? (
        <Present house={number} y={-57} size={0.98} />
      ) : (
        <path d={GONE} fill="none" stroke="#a9aee8" stroke-width="2.5" stroke-dasharray="4 6" />
      )}
      <Line d="M-38-54h76" color={SNOW[0]} width={8} />
      <rect x={side * 24 - 10} y="-38" width="20" height="20" rx="4" {...glass} />
      <Line d={`M${side * 24}-38v20m-10-10h20`} color={CREAM} width={2.5} />
      <At y={attic}>
        <circle r={lit ? 24 : 15} {...glass} />
        {lit ? (
          <At y={3} size={0.46}>
            <NeighborHead who={number % 2 ? 'girl' : 'boy'} mood="alert" />
          </At>
        ) : watching ? (
          peeringEyes
        ) : (
          <Line d="M0-14v28M-14 0h28" color={CREAM} width={2.5} />
        )}
      </At>
    </>
  );
}

export const House: FunctionComponent<Props> = steady(({ number, present, lit, watching }) => (
  <Art box="-90 -266 180 274" class="who-house-art" preserveAspectRatio="xMidYMax meet">
    <HouseShape number={number} present={present} lit={lit} watching={watching} />
  </Art>
));
