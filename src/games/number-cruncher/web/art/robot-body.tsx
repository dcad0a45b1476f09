import type { ComponentChildren, JSX } from 'preact';
import { berry, biscuit, CREAM, Cut, Dot, gold, INK, Line, Numeral, orange, steel, teal } from './paper.tsx';
import { Wheel } from './Wheel.tsx';

export const body: JSX.Element = (
  <>
    <Cut d="M132 290h148c24 30 26 76 16 116H116c-12-40-8-86 16-116z" paint={teal} lit={[18, 0]} />
    <Line d="M285 356v24" color={teal.light} width={6} />
    <Line d="M146 362h18m-18 12h18m-18 12h18" color={teal.shade} width={5} />
    <Dot x={232} y={370} r={27} fill={gold.base} />
    <Dot x={232} y={370} r={21} fill={CREAM} />
    <Line d="M218 370q0-14 12-14" color="#3b9ae1" width={5} />
    <Line d="M238 357q8 4 8 13" color={berry.base} width={5} />
    <Line d="m231 375 9-12" color={INK} width={5} />
    {/* An engine driver's neckerchief. */}
    <Cut d="M126 296h160l6 16q-50 32-116 22l-30 22q-8-14 2-26l-34 6q-2-16 12-22z" paint={berry} lit={[3, -6]} />
    <Line d="M152 320h0m34 4h0m32 3h0m32-5h0" color={CREAM} width={6} />
    <Cut d="M288 404h24l42 48q2 6-4 6h-62z" paint={orange} lit={[0, -6]} />
    <Line d="m308 422 8 24m6-20 13 20" color={orange.shade} width={4} />
    <Cut d="M108 398h200a13 13 0 0 1 0 26H108a13 13 0 0 1 0-26z" paint={steel} lit={[0, -7]} />
    <Wheel x={140} ground={460} radius={40} />
    <Wheel x={213} ground={460} radius={28} />
    <Wheel x={272} ground={460} radius={28} />
    <Line d="m150 432 68 8h59" color={steel.light} width={9} />
    <Line d="M150 432h0m68 8h0m59 0h0" color={steel.shade} width={5} />
  </>
);

const OPEN_HAND = 'm-9-24-10-26m21 26 1-33m8 35 13-25m-36 35-23-10';
const FIST = 'm-12-26-1-14M1-28v-15m12 17 2-13';

interface ArmProps {
  hose: string;
  /** Places the wrist, with the fingers pointing up. */
  wrist: string;
  /** What the hand holds, drawn behind the fingers. */
  children?: ComponentChildren;
}

function Arm({ hose, wrist, children }: ArmProps): JSX.Element {
  const fingers = children ? FIST : OPEN_HAND;
  return (
    <>
      <Line d={hose} color={steel.shade} width={24} />
      <path d={hose} fill="none" stroke={steel.light} stroke-width="17" stroke-dasharray="10 3" />
      <g transform={wrist}>
        {children}
        <Line d={fingers} color={orange.shade} width={17} />
        <Dot x={0} y={-18} r={22} fill={orange.shade} />
        <Dot x={1} y={-20} r={19} fill={orange.base} />
        <Line d={fingers} color={orange.base} width={12} />
        <Line d="M-12 2h24" color={gold.base} width={14} />
      </g>
    </>
  );
}

export const spannerArm: JSX.Element = (
  <Arm hose="M124 356c-30 40-76 44-88 6" wrist="translate(36 362) rotate(-17)">
    <path
      d="M-10-20v-52c-32-10-32-52-3-65v30q13 10 26 0v-30c29 13 29 55-3 65v52z"
      fill={steel.light}
      stroke={steel.shade}
      stroke-width="4"
      stroke-linejoin="round"
    />
  </Arm>
);

export const wavingArm: JSX.Element = (
  <Arm hose="M124 350C60 366 18 336 8 282" wrist="translate(8 280) rotate(-14) scale(-1 1)" />
);

export const raisedArm: JSX.Element = <Arm hose="M286 352c70 14 116-24 120-90" wrist="translate(406 260) rotate(8)" />;

const BITTEN =
  'M58-140q0-10-10-10H-14a12 12 0 0 1-14 16 12 12 0 0 1-16 14 11 11 0 0 1-14 10v64q0 10 10 10h96q10 0 10-10z';

/** Holds up a bitten biscuit with a number on it. */
export function BiscuitArm({ label }: { label: string }): JSX.Element {
  return (
    <Arm hose="M286 358c50 48 114 44 112 8" wrist="translate(400 366) rotate(2)">
      <Line d={BITTEN} color="#a5611f" width={6} />
      <Cut d={BITTEN} paint={biscuit} lit={[-3, -8]} />
      <Line d="M44-138h0m-16 0h0M-46-54h0" color={biscuit.shade} width={6} />
      <Numeral x={1} y={-88} width={114}>
        {label}
      </Numeral>
    </Arm>
  );
}
