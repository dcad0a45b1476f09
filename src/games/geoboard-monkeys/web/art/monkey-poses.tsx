import type { JSX } from 'preact';
import { Flat } from '../../../../web/ui/Flat.tsx';
import { banana } from './Bananas.tsx';
import { At, Line, Mirrored, Oval, type Placing, placed } from './draw.tsx';
import { coat } from './MonkeyHead.tsx';

const PAW = '#c79a94';
const PAW_SHADE = '#8a6068';

const FINGERS = 'M-5,-7 -9,-17M0,-8 0,-20M5,-7 9,-17M-6,-2 -14,-5';

/** A hand or a foot, with its wrist at `x`, `y`. Unturned, its fingers point up. */
function Paw({ size = 1, ...at }: Placing): JSX.Element {
  const fingers = placed(FINGERS, { ...at, size });
  return (
    <>
      <Line d={fingers} color={PAW_SHADE} width={8 * size} />
      <Line d={fingers} color={PAW} width={6 * size} />
      <Line d={placed('M0,-3 0,-3', { ...at, size })} color={PAW} width={19 * size} />
    </>
  );
}

/** An arm, a leg or a tail: an edge, with the fur's own color along it. */
function Limb({ d, width = 18 }: { d: string; width?: number }): JSX.Element {
  return (
    <>
      <Line d={d} color="currentColor" width={width} />
      <Line d={d} color={coat.fur} width={width - 6} />
    </>
  );
}

const torso = (
  <>
    <path
      d="M-24-78C-38-54-42-24-32-9-20 4 20 4 32-9c10-15 6-45-8-69z"
      fill={coat.shade}
      stroke="currentColor"
      stroke-width="4"
    />
    <Oval x={-2} y={-36} r={30} tall={34} fill={coat.fur} />
    <Oval y={-24} r={17} tall={19} fill={coat.light} />
  </>
);

const bib = (
  <>
    <path
      d="M-27-80q-13 10-11 28l8-4q0 9 6 14l5-6q3 11 10 14l3-5 6 10 6-10 3 5q7-3 10-14l5 6q6-5 6-14l8 4q2-18-11-28z"
      fill={coat.cream}
    />
    <path d="M-30-74h60Q20-52 0-52t-30-22" fill={coat.creamShade} />
  </>
);

const seated = (
  <Flat box="-65 -85 130 110">
    <g {...{ color: coat.shade }}>
      {torso}
      <Mirrored>
        <Limb d="M20-12Q38-40 45-32T36-4" width={22} />
        <Paw x={36} y={-3} turn={160} />
      </Mirrored>
    </g>
  </Flat>
);

const kicking = (
  <>
    <Limb d="M-16-12q-26 10-22 26t-12 26M16-12q30-2 32 14t-10 28" width={20} />
    <Paw x={-50} y={40} turn={225} />
    <Paw x={38} y={31} turn={170} />
    {torso}
  </>
);

const splayed = (
  <>
    <Limb d="M-16-14q-30-6-38 6t-18 16M16-14q24 14 36 6t22-6" width={20} />
    <Paw x={-73} y={9} turn={240} />
    <Paw x={75} y={-14} turn={100} />
    {torso}
  </>
);

const restingArm = (
  <>
    <Limb d="M27-60Q33-34 14-10" />
    <Paw x={13} y={-8} turn={188} size={0.9} />
  </>
);

const raisedArm = (
  <>
    <Limb d="M26-62Q72-68 80-114" />
    <Paw x={81} y={-118} turn={14} size={1.15} />
  </>
);

const liftedForearm = <Limb d="M26-60Q58-40 48-74" />;

const tails = {
  hanging: <Limb d="M-16-8C-52 0-58 62-26 64c24 1 26-30 6-30-10 0-12 11-4 13" width={13} />,
  curled: <Limb d="M20-10C70 0 66-36 68-56c3-30 40-24 36 0-2 14-20 13-19 2" width={13} />,
  caught: <Limb d="M0-6C8 24-6 50 0 84c4 22 32 20 30 2-1-10-14-9-13-2" width={13} />,
};

export type Pose = 'sit' | 'wave' | 'snack' | 'cheer' | 'cower' | 'peek' | 'dangle' | 'carried';

interface Parts {
  tail: JSX.Element;
  body: JSX.Element;
  /** What is held in front of the face. */
  hands?: JSX.Element;
}

function body(legs: JSX.Element, left: JSX.Element, right: JSX.Element = left): JSX.Element {
  return (
    <>
      {legs}
      <At flip>{left}</At>
      {right}
      {bib}
    </>
  );
}

const overEye = (
  <>
    <Limb d="M46-62Q44-84 26-98" width={16} />
    <Paw x={23} y={-101} turn={-24} size={1.35} />
  </>
);

const onCheek = (
  <>
    <Limb d="M47-60l-2-20" width={16} />
    <Paw x={44} y={-84} turn={4} size={1.1} />
  </>
);

/** Each pose has its seat at the origin and leaves room for a head 110 above it. */
export const poses: Record<Pose, Parts> = {
  sit: { tail: tails.hanging, body: body(seated, restingArm) },
  wave: { tail: tails.hanging, body: body(seated, restingArm, raisedArm) },
  snack: {
    tail: tails.hanging,
    body: body(seated, restingArm, <Limb d="M26-60Q44-26 56-50" />),
    hands: (
      <>
        <At x={62} y={-34} turn={150} flip size={0.9}>
          {banana}
        </At>
        <Paw x={55} y={-48} turn={50} size={0.9} />
      </>
    ),
  },
  cheer: { tail: tails.hanging, body: body(seated, raisedArm) },
  cower: { tail: tails.hanging, body: body(seated, liftedForearm), hands: <Mirrored>{onCheek}</Mirrored> },
  peek: {
    tail: tails.hanging,
    body: body(seated, liftedForearm),
    hands: (
      <>
        {overEye}
        <At flip>{onCheek}</At>
      </>
    ),
  },
  dangle: {
    tail: tails.curled,
    body: body(
      kicking,
      <>
        <Limb d="M26-60Q60-44 84-70" />
        <Paw x={86} y={-72} turn={45} size={1.1} />
      </>,
      <>
        <Limb d="M26-62C84-76 88-150 56-196" />
        <Paw x={55} y={-196} turn={-30} size={1.1} />
      </>,
    ),
  },
  carried: {
    tail: tails.caught,
    body: body(
      splayed,
      raisedArm,
      <>
        <At x={62} y={-140} turn={-55}>
          {banana}
        </At>
        {raisedArm}
      </>,
    ),
  },
};
