import type { JSX } from 'preact';
import { Flat } from '../../../../web/ui/Flat.tsx';
import { Line, Mirrored, Oval } from './draw.tsx';

export const coat: Record<'fur' | 'shade' | 'light' | 'cream' | 'creamShade', string> = {
  fur: '#473850',
  shade: '#2c2237',
  light: '#6d5a7c',
  cream: '#fff6df',
  creamShade: '#edd09c',
};
const SKIN = '#f7b898';
const SKIN_SHADE = '#e2907c';
const MUZZLE = '#ffdcc2';
const LIP = '#6e2f38';
const TONGUE = '#f4808d';
const BROW = '#b9855a';

export type Mood = 'calm' | 'eager' | 'joy' | 'scared' | 'grumpy';

const RUFF = 'M-1-50C32-50 50-30 50-4q2 12 11 18-5 5-11 4 3 7 8 10-7 5-15 3C35 45 19 51-1 51z';

const TUFT = 'M-13-53q-2-9-11-12 13-4 21 5 1-11 11-15-2 9 1 14 7-6 16-3-8 3-9 11z';

const BOX = '-75 -80 150 140';

const furEdge = <Line d={`M-49-18C-44-68 44-68 49-18${TUFT}`} color="currentColor" width={5} />;

const skull = (
  <Flat box={BOX}>
    <Mirrored>
      <Oval x={53} y={-4} r={16} tall={17} fill={coat.creamShade} />
      <Oval x={55} y={-3} r={10} tall={11} fill={SKIN} />
      <Line d="M54-8q7 0 5 8" color={SKIN_SHADE} width={3} />
      <path d={RUFF} fill={coat.creamShade} />
    </Mirrored>
    <Mirrored>
      <path d={RUFF} fill={coat.cream} transform="matrix(.95 0 0 .96 0-3)" />
      <path d="M-1-56C26-56 46-43 49-18 40-35 18-43-1-30z" fill={coat.fur} />
      <path d="M-1-12C6-27 38-27 38 1c0 9-4 14-10 18C29 35 15 43-1 43z" fill={SKIN} />
      <Oval x={29} y={15} r={7} tall={5} fill="#f5918a" />
    </Mirrored>
    <path d={TUFT} fill={coat.fur} />
    <path d="M-37-36q9-15 28-15-16 5-28 15" fill={coat.light} />
    <Oval y={27} r={23} tall={15} fill={MUZZLE} />
    <path d="M-7 14q7-5 14 0 0 7-7 7t-7-7" fill={SKIN_SHADE} />
    <Line d="M-4 16l1 1m7-1-1 1" color={LIP} width={2.6} />
  </Flat>
);

/** Both eyes look the same way and catch the same light, so they are not mirrored. */
function Eyes({ iris, up = 0 }: { iris: number; up?: number }): JSX.Element {
  return (
    <>
      {[-17, 17].map((x) => (
        <g key={x}>
          <Oval x={x} y={-2} r={12} tall={13.5} fill="#a8624e" />
          <Oval x={x} y={-1} r={11.5} tall={13} fill="#fff" />
          <Oval x={x * 0.93} y={-1 - up} r={9.5 * iris} tall={11 * iris} fill="#7a421f" />
          <Oval x={x * 0.93} y={-2 - up} r={8 * iris} tall={8.5 * iris} fill="#21162b" />
          <Oval x={x * 0.93 - 3} y={-1 - up - 5 * iris} r={3.6 * iris} fill="#fff" />
          <Oval x={x * 0.93 + 4 * iris} y={2 - up} r={1.6 * iris} fill="#fff" />
        </g>
      ))}
    </>
  );
}

const openEyes = (
  <Flat box={BOX}>
    <Eyes iris={1} />
  </Flat>
);

const raisedBrows = <Line d="M-27-23q8-6 16-2m22 0q8-4 16 2" color={BROW} width={3} />;

const laugh = (
  <>
    <path d="M-16 24q16 5 32 0c-1 23-31 23-32 0" fill={LIP} />
    <path d="M-9 38q9-9 18 0-9 6-18 0" fill={TONGUE} />
    <path d="M-10 26q10 2 20 0l-1 3q-9 2-18 0z" fill="#fff" />
  </>
);

const faces: Record<Mood, JSX.Element> = {
  calm: (
    <>
      {openEyes}
      {raisedBrows}
      <Line d="M-13 27q13 12 26-1m-2-2 5 3" color={LIP} width={3} />
    </>
  ),
  eager: (
    <>
      {openEyes}
      {raisedBrows}
      {laugh}
    </>
  ),
  joy: (
    <>
      <Line d="M-26 3q9-15 18 0m16 0q9-15 18 0" color={coat.shade} width={4.5} />
      {raisedBrows}
      {laugh}
    </>
  ),
  scared: (
    <>
      <Eyes iris={0.66} up={2} />
      <Line d="M-29-19q10-1 18-9m22 0q8 8 18 9" color={BROW} width={3.4} />
      <Oval y={33} r={7} tall={8} fill={LIP} />
      <Oval y={37} r={4.5} tall={3} fill={TONGUE} />
    </>
  ),
  grumpy: (
    <>
      <Eyes iris={0.85} up={-1} />
      <path d="M-30-3c0-17 26-17 26 0zM4-3c0-17 26-17 26 0z" fill={SKIN_SHADE} />
      <Line d="M-29-3h24M5-3h24M-9 33q9-5 18-1" color={LIP} width={3} />
    </>
  ),
};

/** Laid over open eyes for a blink. */
export const eyelids: JSX.Element = (
  <Mirrored>
    <Oval x={17} y={-2} r={13} tall={15} fill={SKIN} />
    <Line d="M8 1q9 8 18 0" color={coat.shade} width={3.5} />
  </Mirrored>
);

/** A white-faced capuchin's head, centered on the origin and 140 wide. */
export function MonkeyHead({ mood }: { mood: Mood }): JSX.Element {
  return (
    <>
      {furEdge}
      {skull}
      {faces[mood]}
    </>
  );
}
