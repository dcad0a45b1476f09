import type { JSX } from 'preact';
import { At, clump, Line, Mirrored, Oval } from './draw.tsx';
import { BLACK, Eye, hummingbird } from './first-visitor.tsx';

/** The creatures that come to watch. The first has a file of its own, so that the first round needs no others. */

const toucan = (
  <At x={22} flip>
    <path d="M-26-24l-10 56 22 3 8-50z" fill={BLACK} />
    <Oval x={-8} y={-10} r={14} tall={10} fill="#ee3a5c" />
    <path d="M0-112c22 0 30 18 28 44C26-30 10-10-30-8-40-50-34-112 0-112" fill={BLACK} />
    <path d="M-16-70c16 14 10 46-14 60-6-22-2-46 14-60" fill="#454266" />
    <path d="M6-104c20-2 24 20 21 42-3 14-10 18-15 18C-4-54-12-98 6-104" fill="#ffe04a" />
    <path d="M20-106c34-10 68 4 76 34-24-8-50-6-74-8z" fill="#8fd643" />
    <path d="M76-100q15 10 20 28l-24-6z" fill="#d92f55" />
    <path d="M30-96q22-5 38 8-20-1-38 0z" fill="#ff9330" />
    <Line d="M23-87q40-2 68 12" color="#2c7f6b" width={2} />
    <Eye x={9} y={-91} r={7} iris="#8fe0c8" />
    <Line d="M-4-12V0M8-16V0" color="#3b9ae1" width={6} />
  </At>
);

const sloth = (
  <>
    <path d={`M34-28${clump(46, 28, 13)}`} fill="#8d7156" />
    <path d={`M32-36${clump(36, 19, 11, 3)}`} fill="#a98c6b" />
    <Line d="M8-16q8 20 2 44M60-16q8 16 4 34" color="#7a5f47" width={19} />
    <Line d="M5 36v9m5-8v10m5-11v9M59 26v9m5-8v10m5-11v9" color="#fff0cf" width={3.5} />
    <At x={-20} y={-38} turn={-12}>
      <path d={`M0 0${clump(38, 34, 13, 6)}`} fill="#a98c6b" />
      <Oval y={3} r={31} tall={25} fill="#fbeccb" />
      <Mirrored>
        <Line d="M13-1 26 7" color="#6b4a35" width={14} />
        <Eye x={13} y={-1} r={5} />
      </Mirrored>
      <Oval y={8} r={7} tall={5} fill={BLACK} />
      <Line d="M-11 16q11 9 22 0" color={BLACK} width={2.5} />
    </At>
  </>
);

const snail = (
  <>
    <path d="M-30 0C-52-4-56-30-52-46c6-18 32-14 32 4 0 20 40 24 96 40z" fill="#f2c98a" />
    <Line d="M-44-52l-8-22m22 22 4-24" color="#f2c98a" width={6} />
    <Eye x={-53} y={-79} r={9} />
    <Eye x={-26} y={-81} r={9} />
    <Line d="M-46-38q8 8 17 0" color="#8a4a2a" width={3} />
    <Oval x={22} y={-46} r={42} fill="#c8452f" />
    <Oval x={19} y={-49} r={37} fill="#f07a45" />
    <Line d="M22-46q10-2 8-12-8-14-22-2-10 20 12 28 28 2 28-26-4-26-32-24" color="#ffd98a" width={6} />
  </>
);

/** A red-eyed tree frog, with a leaf for an umbrella. */
const frog = (
  <>
    <Line d="M44-22q14-50-2-98" color="#2f8a4c" width={5} />
    <path d="M-56-102C-30-150 60-152 84-104 40-118-10-116-56-102" fill="#27935a" />
    <path d="M-56-102C-30-150 40-150 66-126 20-134-20-124-56-102" fill="#6cc45e" />
    <Mirrored>
      <Line d="M18-10Q46-46 42-8" color="#3f8fd6" width={15} />
      <Line d="M42-3l12 4m-12-4 2 9m-2-9-8 7" color="#ff8a2a" width={7} />
    </Mirrored>
    <Oval y={-28} r={29} fill="#56bd3f" />
    <Oval y={-22} r={18} tall={21} fill="#fbf6c8" />
    <Oval y={-58} r={38} tall={24} fill="#7ad84c" />
    <Mirrored>
      <Oval x={23} y={-78} r={17} fill="#7ad84c" />
      <Eye x={24} y={-78} r={13} iris="#f0352e" />
      <Line d="M20-32q2 16-6 30" color="#7ad84c" width={9} />
      <Line d="M14-1l7 6m-7-6-5 7" color="#ff8a2a" width={7} />
    </Mirrored>
    <Line d="M-22-54q22 16 44 0" color="#23632c" width={3} />
  </>
);

const macaw = (
  <>
    <path d="M14-20 58 52 34 30 2-12z" fill="#2f7fe0" />
    <path d="M8-20 40 56 18 28-4-12z" fill="#e02f3a" />
    <path d="M-8-122c26 0 34 22 34 40C40-50 34-20 14-6-20-10-30-50-30-84c-2-22 6-38 22-38" fill="#ee3a3f" />
    <path d="M8-76C38-74 46-36 42 2 12-10-8-50 8-76" fill="#2f7fe0" />
    <path d="M8-76c22 2 30 22 33 42Q20-24 6-40-1-60 8-76" fill="#ffd12e" />
    <path d="M8-78c16 0 24 12 28 26Q16-44 2-56z" fill="#c4232f" />
    <Oval x={-15} y={-97} r={15} fill="#fff6ee" />
    <path d="M-24-92q6 14-6 18-10-4-10-14z" fill={BLACK} />
    <path d="M-24-110C-50-112-58-88-44-72q2-16 20-18z" fill="#f7e3bd" />
    <Eye x={-12} y={-100} r={7} iris="#ffe88a" />
    <Line d="M-4-10V1M8-8V1" color="#6a6580" width={6} />
  </>
);

const jaguarCub = (
  <>
    <Line d="M64-14q26 10 14 40-4 14 8 18" color="#e39a2b" width={11} />
    <Oval x={30} y={-24} r={44} tall={24} fill="#e39a2b" />
    <Oval x={28} y={-29} r={38} tall={18} fill="#f7b844" />
    <Line d="M28-36h3m15 0h3m9 12h3m-23 2h3M80 18h0" color="#5a3418" width={8} />
    <Line d="M-34-10v18M2-10v22" color="#f7b844" width={18} />
    <At x={-16} y={-48}>
      <Mirrored>
        <Oval x={29} y={-28} r={14} fill="#5a3418" />
        <Oval x={28} y={-27} r={9} fill="#ffd9b0" />
      </Mirrored>
      <Oval r={40} tall={34} fill="#f7b844" />
      <Mirrored>
        <Oval x={9} y={17} r={14} tall={12} fill="#fff6df" />
        <Eye x={17} y={-3} r={9.5} iris="#d8f08a" />
        <Line d="M0-26h0m12 3h1m20 30h0m-3 9h0m1-34h0" color="#5a3418" width={5} />
        <Line d="M0 12q1 12 12 8" color="#5a3418" width={2.5} />
      </Mirrored>
      <path d="M-7 7H7L0 15z" fill="#d9607a" />
    </At>
  </>
);

/** A spectacled owl. */
const owl = (
  <>
    <Oval y={-42} r={37} tall={42} fill="#5c3b2e" />
    <Oval y={-32} r={25} tall={29} fill="#f4d398" />
    <Line d="M-12-30q4 6 8 0m8 0q4 6 8 0m-16 12q4 6 8 0" color="#c99a55" width={2.5} />
    <Oval y={-82} r={43} tall={35} fill="#75503c" />
    <Mirrored>
      <Oval x={19} y={-82} r={19} fill="#fff6df" />
      <Oval x={20} y={-80} r={16} fill="#3d2722" />
      <Eye x={19} y={-81} r={12} iris="#ffc524" />
      <Line d="M9-3v7m7-7v7" color="#ffc524" width={5} />
    </Mirrored>
    <path d="M-6-72q6-6 12 0L0-56z" fill="#ffe08a" />
  </>
);

export type Visitor = 'hummingbird' | 'toucan' | 'sloth' | 'snail' | 'frog' | 'macaw' | 'jaguarCub' | 'owl';

export const visitors: Record<Visitor, JSX.Element> = {
  hummingbird,
  toucan,
  sloth,
  snail,
  frog,
  macaw,
  jaguarCub,
  owl,
};
