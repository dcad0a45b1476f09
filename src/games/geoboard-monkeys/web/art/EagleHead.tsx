import type { JSX } from 'preact';
import { At, Line, Mirrored, Oval, placed, times } from './draw.tsx';

export const plumage: Record<'dark' | 'slate' | 'gray' | 'pale' | 'white', string> = {
  dark: '#2d3150',
  slate: '#596289',
  gray: '#a5b0ca',
  pale: '#dde3f0',
  white: '#fffdf6',
};

export type EagleMood = 'hunting' | 'puzzled' | 'smug';

const PLUME = 'M-9,0C-20,-40 -10,-66 6,-84 18,-60 18,-34 9,0z';
const PLUME_TIP = 'M-10,-56Q-5,-72 6,-84 13,-69 15,-54L4,-62z';
const TUFT = 'M-17,34Q-14,56 0,66 14,56 17,34z';

const CREST = [
  { turn: 68, size: 0.8 },
  { turn: 12, size: 0.85 },
  { turn: 50, size: 1 },
  { turn: 30, size: 1.15 },
];

const skull = (
  <>
    <Mirrored>
      {CREST.map((feather) => (
        <g key={feather.turn}>
          <path d={placed(PLUME, { x: 8, y: -14, ...feather })} fill={feather.size < 1 ? plumage.slate : '#7a85ab'} />
          <path d={placed(PLUME_TIP, { x: 8, y: -14, ...feather })} fill={plumage.dark} />
        </g>
      ))}
    </Mirrored>
    <path d={times(9, (tuft) => placed(TUFT, { turn: tuft * 22 - 88 })).join('')} fill={plumage.gray} />
    <Oval r={55} tall={49} fill={plumage.gray} />
    <path d="M-4-20C8-46 48-36 48-2 48 26 22 42-4 42S-52 26-52-2c0-34 36-44 48-18" fill={plumage.pale} />
  </>
);

const beak = (
  <>
    <path d="M-6-2C10-2 14 12 24 19 12 27 4 28-1 30q-7 10-9 26C-26 44-32 28-28 15-25 4-16-2-6-2" fill="#3b4062" />
    <path d="M-6-3C6-3 11 6 16 12Q-4 6-28 16C-26 4-17-3-6-3" fill="#ffc524" />
    <Line d="M-21 21q-1 12 6 22" color="#8a94b8" width={3} />
    <Line d="M-16 6h1M0 4h1" color="#9a6410" width={3} />
  </>
);

function Eye({ x, r, look }: { x: number; r: number; look: [number, number] }): JSX.Element {
  return (
    <At x={x} y={-9}>
      <Oval r={r + 2} tall={r + 3} fill={plumage.slate} />
      <Oval r={r} tall={r + 1} fill="#fff" />
      <At x={look[0]} y={look[1]}>
        <Oval r={8.5} fill="#e9a21a" />
        <Oval r={6} fill="#21162b" />
        <Oval x={-3} y={-3} r={2.6} fill="#fff" />
      </At>
    </At>
  );
}

const faces: Record<EagleMood, JSX.Element> = {
  hunting: (
    <>
      <Eye x={-28} r={13} look={[-2, 4]} />
      <Eye x={20} r={14} look={[-4, 4]} />
      <path d="M-48-32l38 18-1 6-38-16zM42-33 1-14l1 6 42-17z" fill={plumage.dark} />
      <path d="M-12 30Q4 50 22 20z" fill={plumage.slate} />
    </>
  ),
  puzzled: (
    <>
      <Eye x={-28} r={11} look={[2, -1]} />
      <Eye x={21} r={17} look={[3, -6]} />
      <Line d="M-42-21l26 1M6-36q16-13 32 1" color={plumage.dark} width={6} />
      <path d="M-10 30Q2 44 14 24z" fill={plumage.slate} />
    </>
  ),
  smug: (
    <>
      <Eye x={-28} r={13} look={[0, 5]} />
      <Eye x={20} r={14} look={[-2, 5]} />
      <path d="M-43-10c0-20 30-20 30 0zM4-10c0-21 32-21 32 0z" fill={plumage.slate} />
      <Line d="M-41-31q11-8 22-2M9-34q13-8 26 2" color={plumage.dark} width={5} />
      <path d="M-12 30C-4 58 24 46 28 14z" fill={plumage.dark} />
      <path d="M-6 30C2 50 19 40 23 19z" fill="#e0607a" />
    </>
  ),
};

/** A harpy eagle's head with its double crest, centered on the origin. */
export function EagleHead({ mood }: { mood: EagleMood }): JSX.Element {
  return (
    <>
      {skull}
      {faces[mood]}
      {beak}
    </>
  );
}
