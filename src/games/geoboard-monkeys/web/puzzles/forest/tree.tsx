// The great tree before anything is built, in a picture 600 wide and 640 high.
import type { JSX } from 'preact';
import { At, clump, Line, Oval, type Placing } from '../../art/draw.tsx';
import { coat, MonkeyHead, type Mood } from '../../art/MonkeyHead.tsx';
import { type Pose, poses } from '../../art/monkey-poses.tsx';
import { Vine } from '../../art/plants.tsx';

export const wood: Record<'dark' | 'bark' | 'plank' | 'pale' | 'rope', string> = {
  dark: '#6f4229',
  bark: '#96603a',
  plank: '#dd9f55',
  pale: '#f7d08c',
  rope: '#fff0c4',
};

/** One of the troop, drawn into the picture, with its seat at `x`, `y`. */
export function Resident({ pose, mood, ...at }: Placing & { pose: Pose; mood: Mood }): JSX.Element {
  const { tail, body, hands } = poses[pose];
  return (
    <At size={0.4} {...at}>
      <g style={{ color: coat.shade }}>
        {tail}
        {body}
        <At y={-110}>
          <MonkeyHead mood={mood} />
        </At>
        {hands}
      </g>
    </At>
  );
}

const CROWNS = [
  [300, 250, 200, 90],
  [112, 190, 92, 72],
  [488, 184, 92, 74],
  [300, 138, 160, 74],
  [42, 378, 36, 26],
  [564, 376, 32, 24],
] as const;

const leaves = (shrink: number, lift: number): string =>
  CROWNS.map(
    ([x, y, wide, tall]) =>
      `M${x - lift / 2} ${y - (lift * tall) / 70}${clump(wide * shrink, tall * shrink, Math.round(7 + wide / 22), x + lift)}`,
  ).join('');

const TRUNK = 'M196 590q56-22 60-120 4-160 30-350h28q26 190 30 350 4 98 60 120-50 12-76-4-28 20-56 0-26 16-76 4z';
const BOUGHS =
  'M270 440Q200 398 30 392v-12q150-4 240 16zM330 440q70-42 244-50v-12q-154-2-244 18zM290 280Q210 238 54 240v-12q150-10 236 22zM310 276q80-44 244-42v-12q-158-10-244 24z';

export const tree: JSX.Element = (
  <>
    <path d="M14 590q6 44 130 46h320q118-4 124-46z" fill="#8a5836" />
    <Oval x={300} y={588} r={288} tall={36} fill="#58b85c" />
    <Oval x={290} y={584} r={262} tall={28} fill="#8ed363" />
    <Oval x={486} y={592} r={84} tall={20} fill="#f3e6b4" />
    <Oval x={486} y={593} r={76} tall={15} fill="#58c4e4" />
    <path d={leaves(1, 0)} fill="#176b4b" />
    <path d={leaves(0.88, 10)} fill="#27935a" />
    <path d={leaves(0.58, 28)} fill="#4fae5c" />
    <Line d="M142 592h52m-46-22h44" color={wood.plank} width={11} />
    <Line d="M138 581h50" color={wood.pale} width={11} />
    <At x={134} y={394} size={0.7}>
      <Vine leaves={4} />
    </At>
    <path d={BOUGHS} fill={wood.bark} stroke={wood.bark} stroke-width="4" />
    <path d={TRUNK} fill={wood.bark} />
    <path d="M304 120h10q26 190 30 350 4 98 60 120-30 7-50 4-34-40-34-124 0-170-16-350" fill={wood.dark} />
    <Line d="M274 440q0 70-16 108m30-250-4 50m10-180-2 40M70 386h50m-30-153h60m310-6h60" color="#bd8650" width={4} />
    <path d={`M300 122${clump(56, 26, 9)}`} fill="#27935a" />
    <path d={`M296 114${clump(48, 20, 8, 3)}`} fill="#6cc45e" />
  </>
);

export const deck: JSX.Element = (
  <>
    <Line d="M262 450l-62-62m138 62 62-62" color={wood.dark} width={11} />
    <rect x="124" y="370" width="352" height="20" rx="6" fill={wood.plank} />
    <Line d="M130 373h340" color={wood.pale} width={6} />
    <Line d="M168 379v9m44-9v9m44-9v9m44-9v9m44-9v9m44-9v9m44-9v9" color={wood.bark} width={3} />
  </>
);
