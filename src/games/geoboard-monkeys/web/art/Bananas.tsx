import type { JSX } from 'preact';
import { At, Layer, Line, Oval } from './draw.tsx';

const PEEL = '#ffd83f';
const PEEL_SHADE = '#efa618';
const PEEL_LIGHT = '#fff3b0';
const STALK = '#6b4423';

/** It hangs from its stalk, at the origin. */
export const banana: JSX.Element = (
  <>
    <path d="M-4 0c-10 34 12 66 52 63q8-2 5-8C28 46 14 28 6 0z" fill={PEEL_SHADE} />
    <path d="M-1 0c-3 32 18 56 54 57C30 46 14 28 6 0z" fill={PEEL} />
    <Line d="M8 22q7 16 20 24" color={PEEL_LIGHT} width={3} />
    <Line d="M1 2v-9" color="#8a9a35" width={8} />
    <Oval x={52} y={59} r={3.5} fill={STALK} />
  </>
);

export const bunch: JSX.Element = (
  <At x={-24} y={-28}>
    <At turn={-38}>{banana}</At>
    <At turn={-12}>{banana}</At>
    <At turn={16}>{banana}</At>
    <Line d="M0-2l-5-9" color={STALK} width={11} />
  </At>
);

export function Bananas(): JSX.Element {
  return <Layer box="-45 -47 104 96">{bunch}</Layer>;
}
