import type { JSX } from 'preact';
import type { Mood } from '../../words/speech.ts';
import { cogShape } from './Cog.tsx';
import { berry, Cut, Dot, gold, INK, Line, orange, steel, teal, times } from './paper.tsx';

const EYES = [
  { x: 174, y: 128, r: 41 },
  { x: 276, y: 125, r: 36 },
];
const GULLET = '#43183f';
const TONGUE = { base: '#f76f95', shade: '#d6336a', light: '#ffb3c6' };
const TOOTH = { base: '#fff', shade: '#cfe0ea', light: '#fff' };

/** The inside of the mouth reaches up behind the skull, so that the skull can swing open. */
export const jaw: JSX.Element = (
  <>
    <rect x="330" y="160" width="28" height="62" rx="14" fill={orange.shade} />
    <path d="M84 150H300Q338 150 338 190C338 260 290 296 212 296S84 250 84 190z" fill={GULLET} />
    <Cut d="M142 290c-4-62 52-52 72-44 22-10 80-16 74 44z" paint={TONGUE} lit={[6, -3]} />
    <Line d="M214 250v14" color={TONGUE.shade} width={4} />
    <g fill={TOOTH.base}>
      <rect x="122" y="232" width="30" height="40" rx="10" transform="rotate(26 137 252)" />
      <rect x="278" y="228" width="30" height="40" rx="10" transform="rotate(-28 293 248)" />
    </g>
    <Cut
      d="M60 186h40c4 58 50 86 114 85s110-31 114-83q12-12 24-2c4 86-48 128-140 130S58 274 60 186z"
      paint={orange}
      lit={[7, -10]}
    />
    <Line d="M292 272q28-17 42-50" color={orange.light} width={6} />
    <Line d="M102 256h0m28 22h0m38 13h0m44 4h0m44-6h0" color={orange.light} width={9} />
  </>
);

export const ear: JSX.Element = (
  <>
    <Dot x={70} y={188} r={34} fill={orange.shade} />
    <Dot x={72} y={185} r={30} fill={orange.base} />
    <g transform="translate(72 185)">{cogShape}</g>
  </>
);

export const skull: JSX.Element = (
  <>
    <g transform="rotate(-15 150 80)">
      <Cut d="m126 84 5-42-16-24h68l-16 24 5 42z" paint={steel} lit={[13, 0]} />
      <rect x="106" y="2" width="86" height="22" rx="11" fill={berry.base} />
      <Line d="M152 9h28" color={berry.light} width={5} />
      <Line d="M131 46h36" color={gold.base} width={10} />
    </g>
    <Line d="M270 68q-10-10 5-15t5-13 10-12" color={steel.shade} width={5} />
    <Dot x={294} y={19} r={15} fill={gold.shade} />
    <Dot x={295} y={17} r={13} fill={gold.base} />
    <Dot x={299} y={13} r={4} fill="#fff" />
    {times(5, (tooth) => (
      <g transform={`rotate(${(2 - tooth) * 7.4} 218 -110)`}>
        <rect x="199" y="170" width="38" height="59" rx="12" fill={TOOTH.shade} />
        <rect x="202" y="170" width="35" height="55" rx="11" fill={TOOTH.base} />
      </g>
    ))}
    <Cut d="M58 176C54 96 104 54 200 52s148 40 148 116q0 12-14 15c-70 22-180 24-276-3z" paint={teal} lit={[16, -7]} />
    <Line d="M306 84q20 14 27 40" color={teal.light} width={8} />
    <Line d="M84 132h0m10-26h0m20-22h0" color={teal.shade} width={8} />
    <g fill="#ff9da0">
      <ellipse cx="124" cy="170" rx="16" ry="9" />
      <ellipse cx="323" cy="165" rx="13" ry="8" />
    </g>
    <Dot x={229} y={171} r={12} fill={berry.shade} />
    <Dot x={230} y={169} r={11} fill={berry.base} />
    <Dot x={234} y={165} r={3} fill={berry.light} />
    {EYES.map(({ x, y, r }) => (
      <g key={x}>
        <Dot x={x - 2} y={y + 4} r={r + 7} fill={teal.shade} />
        <Dot x={x} y={y} r={r + 6} fill={gold.light} />
        <Dot x={x} y={y} r={r} fill={TOOTH.shade} />
        <ellipse cx={x} cy={y + 3} rx={r - 1} ry={r - 3} fill="#fff" />
      </g>
    ))}
  </>
);

function pupils(right: number, down: number): JSX.Element[] {
  return EYES.map(({ x, y, r }) => (
    <g key={x} transform={`translate(${x + right} ${y + down}) scale(${r / 40})`}>
      <circle r="26" fill={INK} />
      <path d="M-18 8a19 19 0 0 0 36 0Q0 20-18 8" fill="#5b83e0" />
      <Dot x={9} y={-10} r={9} fill="#fff" />
      <Dot x={-11} y={1} r={3.5} fill="#fff" />
    </g>
  ));
}

const brows = (d: string): JSX.Element => <Line d={d} color={steel.shade} width={11} />;

export const faces: Record<Mood, JSX.Element> = {
  ready: (
    <>
      {pupils(7, 4)}
      {brows('M142 76q22-16 50-8m66 0q22-8 42 6')}
    </>
  ),
  joy: (
    <>
      <Line d="M151 139q23-40 46 0m59-4q20-36 40 0" color={INK} width={12} />
      {brows('M142 72q22-18 50-9m66 0q22-9 42 6')}
    </>
  ),
  puzzled: (
    <>
      {pupils(5, -9)}
      {brows('m144 84 52 4m60-24q24-20 46 0')}
    </>
  ),
  kind: (
    <>
      {pupils(0, 6)}
      {brows('M138 86q30-2 52-20m70 0q16 16 42 18')}
    </>
  ),
};

export const eyelids: JSX.Element = (
  <>
    {EYES.map(({ x, y, r }) => (
      <Dot key={x} x={x} y={y} r={r + 1} fill={teal.base} />
    ))}
    <Line d="M146 134q28 22 56 0m50-3q24 20 48 0" color={INK} width={8} />
  </>
);
