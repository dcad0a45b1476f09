import type { JSX } from 'preact';
import { Flat } from '../../../../web/ui/Flat.tsx';
import { CREAM, GOLD, INK, MOUTH, PINK, PLUM, RED, SNOW, TEAL, type Tone, WHITE } from './colors.ts';
import { Art, At, Dot, Form, fluff, Line, Mirrored } from './shapes.tsx';

export const FUR: Tone = ['#f78f3d', '#d4642a'];

export type Mood = 'sly' | 'glad' | 'shocked' | 'glum';

const SKULL =
  'M0-58C42-58 68-38 74-8l20 17-16 4 12 17-21 1C55 53 28 61 0 61S-55 53-69 31l-21-1 12-17-16-4 20-17C-68-38-42-58 0-58';
const HALF_MASK = 'M-1-14C14-32 52-34 66-8q6 13 13 20C58 30 24 26-1 6z';

const BOX = '-100 -125 200 200';

const ear = (
  <>
    <Form d="M28-50C40-78 64-94 82-92c10 20 6 52-14 72z" tone={FUR} depth={4} />
    <path d="M46-48C52-64 62-76 74-79c5 14 2 32-9 46z" fill={CREAM} />
    <path d="M55-44q4-14 13-21 2 14-5 28z" fill={PLUM[0]} />
  </>
);

const maskedFace = (
  <Flat box={BOX}>
    <Mirrored>{ear}</Mirrored>
    <Form d={SKULL} tone={FUR}>
      <path d="M-96 4Q-50-4 6 14 56-4 96 4v60H-96z" fill={CREAM} />
      <Line d="M-64 38C-36 70 40 70 70 34" color="#ecc9a2" width={9} />
    </Form>
    <At x={5}>
      <Mirrored>
        <path d={HALF_MASK} fill={PLUM[1]} />
        <Dot x={48} y={32} r={10} ry={6} fill="#ffb3a0" />
      </Mirrored>
    </At>
  </Flat>
);

function Eye({ x, mood }: { x: number; mood: Mood }): JSX.Element {
  if (mood === 'glad') return <Line d={`M${x - 13} 2q13-22 26 0`} color={CREAM} width={7} />;
  const shocked = mood === 'shocked';
  const look = mood === 'sly' ? 5 : 0;
  const slant = Math.sign(x) * (mood === 'sly' ? 4 : -6);
  return (
    <At x={x} y={-4}>
      <Dot r={shocked ? 18 : 16} ry={shocked ? 20 : 17} fill={WHITE} />
      <Dot x={look} y={2} r={shocked ? 6 : 10} fill={INK} />
      <Dot x={look + 3} y={shocked ? 0 : -1} r={shocked ? 2 : 3.5} fill={WHITE} />
      {!shocked && <path d={`M-18 ${slant - 9}L18 ${-slant - 9}Q0-32-18 ${slant - 9}`} fill={PLUM[1]} />}
    </At>
  );
}

const brows: Record<Mood, string> = {
  sly: 'M-44-36l24 7M20-35q12-11 26-5',
  glad: 'M-44-34q12-9 24-3M20-37q12-6 24 3',
  shocked: 'M-46-35q10-9 24-6M22-41q14-3 24 6',
  glum: 'M-46-31l24-8M22-39l24 8',
};

const mouths: Record<Mood, JSX.Element> = {
  sly: (
    <>
      <path d="M-20 33Q6 41 28 26 22 52 2 50q-15-1-22-17" fill={MOUTH} />
      <path d="M-17 34Q6 41 26 28l-3 8Q6 46-13 40z" fill={WHITE} />
      <Line d="M24 23q6 0 8 6" color={MOUTH} width={3} />
    </>
  ),
  glad: (
    <Form d="M-25 29Q0 38 25 29C23 64-23 64-25 29" tone={[MOUTH, MOUTH]}>
      <Dot y={55} r={14} ry={10} fill={PINK} />
      <path d="M-9 32H9v9H-9z" fill={WHITE} />
    </Form>
  ),
  shocked: (
    <>
      <Dot y={44} r={10} ry={12} fill={MOUTH} />
      <Dot y={51} r={6} ry={4} fill={PINK} />
    </>
  ),
  glum: <Line d="M-14 46q14-14 28 0" color={MOUTH} />,
};

const beanie = (
  <Flat box={BOX}>
    <At x={-3} y={-50} turn={-7}>
      <Form d={fluff(-6, -50, 11, 11, 8)} tone={GOLD} depth={3} />
      <Form d="M-40 0C-42-54 38-56 40 0z" tone={TEAL}>
        <Line d="m-42-19 10-8 10 6 11-8 11 8 11-8 11 8 10-6 10 8" color={CREAM} />
      </Form>
      <Line d="M-39 0Q0-12 39 0" color={TEAL[1]} width={16} />
      <Line d="M-36-5v8m12-11v8m12-10v8M0-10v8m12-7v8m12-7v8m12-5v8" color={TEAL[0]} width={3} />
    </At>
  </Flat>
);

const disguise = (
  <>
    <Form d="M-42-50C-36-112 30-120 62-84l-8 8q-10-8-20-6 8 14 8 32z" tone={RED} />
    <Form d={fluff(60, -78, 10, 10, 7) + fluff(0, -52, 46, 8, 14)} tone={SNOW} depth={3} />
    <Form d={fluff(6, 54, 44, 28, 12)} tone={SNOW} depth={5} />
    <Line d="M-6 44q12 10 26-2" color={MOUTH} />
  </>
);

/** The thief's head, centered on 0, 0 and about 190 wide. */
export function ThiefHead({ mood, disguised }: { mood: Mood; disguised?: boolean }): JSX.Element {
  return (
    <>
      {maskedFace}
      <At x={5}>
        <Eye x={-32} mood={mood} />
        <Eye x={32} mood={mood} />
        <Line d={brows[mood]} color={CREAM} width={8} />
        <Dot x={1} y={24} r={23} ry={17} fill={CREAM} />
        {mouths[mood]}
      </At>
      {disguised ? disguise : beanie}
      <path d="M-5 15q12-7 25 0Q19 28 8 29-4 28-5 15" fill={INK} />
      <Dot x={4} y={16} r={4} ry={2} fill="#9a93b8" />
    </>
  );
}

export function ThiefFace({ mood }: { mood: Mood }): JSX.Element {
  return (
    <Art box="-96 -116 192 184">
      <ThiefHead mood={mood} />
    </Art>
  );
}
