import type { FunctionComponent, JSX } from 'preact';
import { CREAM, GOLD, INK, PLUM, RED, SNOW, type Tone } from './colors.ts';
import { Present } from './props.tsx';
import { Snowman } from './Snowman.tsx';
import { Art, At, Dot, Form, Line, type Place, steady } from './shapes.tsx';
import { FUR, type Mood, ThiefHead } from './ThiefHead.tsx';

export type Pose = 'plot' | 'tiptoe' | 'grab' | 'carry' | 'hide' | 'trip' | 'cheer' | 'startled' | 'sulk';

/** An elbow, then a paw. */
type Reach = readonly [number, number, number, number];

const poses: Record<Pose, { mood: Mood; left: Reach; right: Reach }> = {
  plot: { mood: 'sly', left: [104, 226, 140, 226], right: [246, 214, 252, 178] },
  tiptoe: { mood: 'sly', left: [118, 226, 168, 204], right: [240, 204, 256, 182] },
  grab: { mood: 'sly', left: [180, 214, 250, 208], right: [244, 186, 280, 166] },
  carry: { mood: 'glad', left: [130, 236, 186, 232], right: [256, 196, 268, 216] },
  hide: { mood: 'sly', left: [140, 200, 150, 210], right: [200, 200, 190, 210] },
  trip: { mood: 'shocked', left: [96, 196, 72, 170], right: [246, 196, 274, 170] },
  cheer: { mood: 'glad', left: [84, 176, 66, 124], right: [262, 176, 280, 124] },
  startled: { mood: 'shocked', left: [80, 198, 72, 152], right: [264, 198, 274, 152] },
  sulk: { mood: 'glum', left: [116, 214, 122, 244], right: [226, 214, 220, 244] },
};

const RUSSET: Tone = ['#93402a', '#6e2c24'];
const BOX = '0 0 300 300';
const TAIL = 'M140 256C70 284 6 240 10 168 12 130 30 104 24 72c44 10 70 50 66 92-3 34 16 54 52 54z';
const TORSO = 'M134 164h72c18 28 24 62 12 84-22 18-74 18-96 0-12-22-6-56 12-84';

const tail = (
  <Form d={TAIL} tone={FUR} depth={9}>
    <Line d="M0 156q50 8 96-18M12 226q50-8 84-44M84 276q20-30 26-72" color={RUSSET[0]} width={21} />
    <path d="m10 116 20-8 8 8 10-14 12 4 14-18-50-24z" fill={CREAM} />
  </Form>
);

function Leg({ x }: { x: number }): JSX.Element {
  return (
    <>
      <Line d={`M${x} 246v32`} color={RUSSET[0]} width={26} />
      <Form d={`M${x - 14} 294c-4-26 48-30 50-6q0 6-8 6z`} tone={RUSSET} depth={3} />
      <Line d={`M${x + 17} 286v6m9-7v7`} color={FUR[0]} width={2.5} />
    </>
  );
}

const backLeg = <Leg x={146} />;
const frontLeg = <Leg x={190} />;

/** An open paw, reaching to the right. */
export function Paw(place: Place): JSX.Element {
  return (
    <At {...place}>
      <Line d="M0 0l17-9M0 0h20M0 0l17 9M0 0l3-16" color={FUR[0]} width={10} />
      <Dot x={1} r={13} fill={FUR[0]} />
      <Dot x={3} r={6} fill={CREAM} />
    </At>
  );
}

function Arm({ from, reach, sleeve }: { from: number; reach: Reach; sleeve: string }): JSX.Element {
  const [elbowX, elbowY, x, y] = reach;
  const d = `M${from} 186Q${elbowX} ${elbowY} ${x} ${y}`;
  return (
    <>
      <Line d={d} color={PLUM[1]} width={25} />
      <Line d={d} color={sleeve} width={20} />
      {sleeve === CREAM && (
        <path d={d} fill="none" stroke={PLUM[0]} stroke-width="21" stroke-dasharray="0 13 11 0" stroke-linecap="butt" />
      )}
      <Paw x={x} y={y} turn={(Math.atan2(y - elbowY, x - elbowX) * 180) / Math.PI} />
    </>
  );
}

const sweater = (
  <Form d={TORSO} tone={[CREAM, '#e2c7a8']} depth={9}>
    <Line d="M110 184q60 22 120 0M106 210q64 22 128 0M106 236q64 22 128 0" color={PLUM[0]} width={13} />
  </Form>
);

const redCoat = (
  <Form d={TORSO} tone={RED} depth={9}>
    <Line d="M174 170v90M110 246q60 26 120 0" color={SNOW[0]} width={16} />
    <Line d="M106 220q64 18 128 0" color={INK} width={13} />
    <Line d="M165 221h18v16h-18z" color={GOLD[0]} />
  </Form>
);

interface Props {
  pose: Pose;
  disguised?: boolean;
  /** The house whose present he carries. */
  loot?: number;
}

function Body({ pose, disguised, loot = 1 }: Props): JSX.Element {
  const { left, right } = poses[pose];
  const sleeve = disguised ? RED[0] : CREAM;
  return (
    <>
      <Arm from={204} reach={right} sleeve={sleeve} />
      {disguised ? redCoat : sweater}
      {pose === 'carry' && <Present x={228} y={250} size={1.35} turn={6} house={loot} />}
      <Arm from={136} reach={left} sleeve={sleeve} />
    </>
  );
}

const Head = steady<{ mood: Mood; disguised?: boolean }>((look) => (
  <At x={172} y={114}>
    <ThiefHead {...look} />
  </At>
));

/** The thief in one piece, 300 wide and tall, for a picture that does not move. */
export function StillThief(): JSX.Element {
  return (
    <>
      {tail}
      {backLeg}
      {frontLeg}
      <Body pose="plot" />
      <Head mood="sly" />
    </>
  );
}

/** The thief. Tail, legs, body and head are separate layers, so that each moves without a repaint. */
export const Thief: FunctionComponent<Props> = steady(({ pose, disguised, loot }) => (
  <div class={`who-figure who-thief who-${pose}`}>
    <Art box={BOX} class="who-tail">
      {tail}
    </Art>
    <Art box={BOX} class="who-leg">
      {backLeg}
    </Art>
    <Art box={BOX} class="who-leg who-front">
      {frontLeg}
    </Art>
    <Art box={BOX}>
      <Body pose={pose} disguised={disguised} loot={loot} />
    </Art>
    <Art box={BOX} class="who-head">
      <Head mood={poses[pose].mood} disguised={disguised} />
    </Art>
    {pose === 'hide' && (
      <Art box={BOX} class="who-cover">
        <Snowman x={172} y={296} />
      </Art>
    )}
  </div>
));
