import type { JSX } from 'preact';
import { BLUE, CREAM, GOLD, GREEN, RED, ROSE, SNOW, TEAL, type Tone, VIOLET, WHITE, WOOD } from './colors.ts';
import { At, Dot, Form, Line, Mirrored, Sparkle, times } from './shapes.tsx';

/** A house stands on 0, 0. It is at most 180 wide and 260 tall, with room for a window from -55 to -125. */
export interface HouseDesign {
  wall: string;
  wallTone: Tone;
  /** Lines on the wall: bricks, boards or stripes. */
  marks: string;
  roof: string;
  roofTone: Tone;
  snow: string;
  /** The height of the round window. */
  attic: number;
  behind?: JSX.Element;
  inFront?: JSX.Element;
}

const BRICKS = 'M-56-40h12m-6-8h12M40-132h14M44-56h12m-112-60h10M2-14h10M-50-136h12';
const BOARDS = times(11, (row) => `M-80 ${-14 - row * 17}h160`).join('');
const STAVES = 'M-44-160q-24 80 0 160M-16-160q-8 80 0 160M16-160q8 80 0 160M44-160q24 80 0 160';

function Chimney({ x, y, turn }: { x: number; y: number; turn: number }): JSX.Element {
  return (
    <At x={x} y={y} turn={turn}>
      <Line d="M0-14c-12-10 10-16-2-30" color="#ffffff38" width={6} />
      <Form d="M-12 0h24L9 56H-9z" tone={['#c26a58', '#934a48']} depth={5} />
      <Line d="M-10 0h20" color={SNOW[0]} width={11} />
    </At>
  );
}

const crookedCottage: HouseDesign = {
  wall: 'M-54 0q4-80-10-150H62Q50-80 56 0z',
  wallTone: ROSE,
  marks: BRICKS,
  roof: 'M-82-138C-44-164-34-220 14-254c2 50 30 90 68 112Q0-126-82-138',
  roofTone: TEAL,
  snow: 'M-36-194Q-20-236 16-258q4 40 24 66-10 10-19-2-10 12-21-2-12 12-20 0-8 10-16 2',
  attic: -166,
  behind: <Chimney x={-50} y={-208} turn={-12} />,
};

const teapot: HouseDesign = {
  wall: 'M-48 0C-82-40-80-120-46-152h92C80-120 82-40 48 0z',
  wallTone: BLUE,
  marks: STAVES,
  roof: 'M-60-146C-62-226 62-226 60-146q-60 14-120 0',
  roofTone: RED,
  snow: 'M-48-188C-28-220 28-220 48-188q-8 10-18-2-14 6-30-6-16 12-30 6-10 12-18 2',
  attic: -170,
  behind: (
    <>
      <Line d="M62-122c34-8 32 62 0 66" color={BLUE[1]} width={11} />
      <Form d="M-62-56c-30-10-16-60-30-84l18-4c8 14 4 30 16 36z" tone={BLUE} depth={4} />
      <Line d="M-84-154c-10-12 12-18 2-34" color="#ffffff38" width={6} />
      <Dot y={-220} r={12} fill={GOLD[0]} />
    </>
  ),
};

const clockTower: HouseDesign = {
  wall: 'M-58 0l4-146h22l2-56h60l2 56h22L58 0z',
  wallTone: ['#f5b85c', '#d18a3e'],
  marks: BRICKS,
  roof: 'M-48-196Q-14-214 0-256q14 42 48 60-48 10-96 0M-76-132l20-22h26v26zM76-132l-20-22H30v26z',
  roofTone: VIOLET,
  snow: 'M-22-218Q-6-236 0-259q6 23 22 41-6 8-13 0-9 10-18 0-7 8-13 0M-68-144l10-14h28v10q-18 8-38 4M68-144l-10-14H30v10q18 8 38 4',
  attic: -170,
  inFront: <Sparkle y={-258} size={1.2} />,
};

const toadstool: HouseDesign = {
  wall: 'M-60 0q16-70 12-150h96Q44-70 60 0z',
  wallTone: ['#f3dcb8', '#cdae94'],
  marks: STAVES,
  roof: 'M-84-146C-84-250 84-250 84-146q-4 14-84 12t-84-12',
  roofTone: RED,
  snow: 'M-58-204C-30-238 30-238 58-204q-10 12-22 0-16 12-32-2-14 14-30 2-18 12-32 0',
  attic: -170,
  behind: <Chimney x={48} y={-236} turn={14} />,
  inFront: <Line d="M-56-170v1M50-182v1M62-154v1M-36-150v1" color={CREAM} width={15} />,
};

const windmill: HouseDesign = {
  wall: 'M-64 0l20-160h88L64 0z',
  wallTone: TEAL,
  marks: BOARDS,
  roof: 'M-56-146C-52-190-20-204 0-218c20 14 52 28 56 72q-56 10-112 0',
  roofTone: GOLD,
  snow: 'M-32-196 0-222l32 26q-8 8-16 0-16 8-32 0-8 8-16 0',
  attic: -172,
  behind: (
    <At y={-198} turn={45} size={0.92}>
      {times(4, (sail) => (
        <At key={sail} turn={sail * 90}>
          <path d="M0-30v-54h24l-4 54z" fill={CREAM} />
          <Line d="M0 0v-86m0 18h22M0-50h21" color={WOOD[1]} />
        </At>
      ))}
    </At>
  ),
};

const gingerbread: HouseDesign = {
  wall: 'M-58 0v-140L0-226l58 86V0z',
  wallTone: ['#c07a45', '#96562f'],
  marks: BRICKS,
  roof: 'M0-250Q30-180 86-134L70-116Q24-156 0-206-24-156-70-116l-16-18Q-30-180 0-250',
  roofTone: ROSE,
  snow: 'M0-256Q30-188 84-142q-10 10-20-4-14 2-18-16-14 0-16-20-14-2-14-20Q4-206 0-220q-4 14-16 18 0 18-14 20-2 20-16 20-4 18-18 16-10 14-20 4Q-30-188 0-256',
  attic: -158,
  behind: <Chimney x={44} y={-216} turn={8} />,
  inFront: (
    <Mirrored>
      <Line d="M56-4v-112" color={WHITE} width={9} />
      <Line d={times(6, (stripe) => `M53 ${-14 - stripe * 18}l6-5`).join('')} color={RED[0]} />
    </Mirrored>
  ),
};

const littleCastle: HouseDesign = {
  wall: 'M-60 0l4-186h34v36h-4v-44h60v44h22L60 0z',
  wallTone: VIOLET,
  marks: BRICKS,
  roof: 'M-38-188Q-6-212 4-250q10 38 42 62-42 10-84 0M-72-172q16-18 22-48 6 26 22 42v10q-24 2-44-4M34-176q10-4 14-18 8 30 26 48-20 8-40 4z',
  roofTone: GREEN,
  snow: 'M-14-214Q0-234 4-253q4 19 18 39-9 8-18 0-9 8-18 0M-60-194l10-30 11 30q-10 6-21 0',
  attic: -162,
  behind: <path d="M3-246v-22l28 7-25 8v7z" fill={GOLD[0]} />,
};

export const houseDesigns: readonly [HouseDesign, ...HouseDesign[]] = [
  crookedCottage,
  teapot,
  clockTower,
  toadstool,
  windmill,
  gingerbread,
  littleCastle,
];
