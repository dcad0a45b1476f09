import type { FunctionComponent, JSX } from 'preact';
import {
  BLUE,
  CREAM,
  GOLD,
  GREEN,
  INK,
  LAMPLIGHT,
  MOUTH,
  PINK,
  PLUM,
  RED,
  ROSE,
  SNOW,
  VIOLET,
  WHITE,
} from './colors.ts';
import { Art, At, Dot, Form, fluff, Line, Mirrored, steady } from './shapes.tsx';

export type NeighborMood = 'asleep' | 'drowsy' | 'alert' | 'alarmed' | 'glad' | 'sad';

const folk = {
  girl: { skin: '#a9683f', hair: '#2e2038', hairdo: fluff(0, -12, 44, 36, 12), coat: GOLD, muffs: ROSE },
  boy: {
    skin: '#f6c9a0',
    hair: '#b5482a',
    hairdo: 'M-37 0C-46-40-16-46-4-44l10-12 2 12C34-46 44-26 37 0z',
    coat: GREEN,
    muffs: BLUE,
  },
  granny: {
    skin: '#dca377',
    hair: '#dfe0f0',
    hairdo: fluff(0, -14, 38, 28, 10) + fluff(0, -50, 12, 10, 6),
    coat: VIOLET,
    muffs: RED,
  },
};

interface Props {
  who: keyof typeof folk;
  mood: NeighborMood;
}

const lips: Record<NeighborMood, string> = {
  asleep: 'M-3 20a3 4 0 1 0 0-.1',
  drowsy: 'M-6 21H6',
  alert: 'M-6 22q6-4 12-1',
  alarmed: 'M0 15c10 0 10 15 0 15s-10-15 0-15',
  glad: 'M-11 16q11 3 22 0C9 31-9 31-11 16',
  sad: 'M-8 24q8-8 16 0-8-5-16 0',
};

function Eye({ mood, skin }: { mood: NeighborMood; skin: string }): JSX.Element {
  if (mood === 'asleep') return <Line d="M7 1q7 7 14 0" color={INK} width={3} />;
  return (
    <>
      <Dot x={14} r={mood === 'alarmed' ? 10 : 8} fill={WHITE} />
      <Dot x={13} y={1} r={mood === 'alarmed' ? 4 : 5.5} fill={INK} />
      <Dot x={15} y={-1} r={1.6} fill={WHITE} />
      {mood === 'drowsy' && <path d="M4-10h20V0H4z" fill={skin} />}
      <Line
        d={{ drowsy: 'M6 0h16', sad: 'M8-14l13 5', alert: 'M7-11l14-3' }[mood as string] ?? 'M8-14q6-4 13 0'}
        color={INK}
        width={2.5}
      />
    </>
  );
}

/** A head in earmuffs, centered on 0, 0 and about 100 wide. */
export function NeighborHead({ who, mood }: Props): JSX.Element {
  const { skin, hair, hairdo, muffs } = folk[who];
  return (
    <>
      <path d={hairdo} fill={hair} />
      <Dot y={3} r={35} ry={32} fill={skin} />
      <path d="M-35-4C-38-42 38-42 35-4Q26-22 6-22-22-26-35-4" fill={hair} />
      <Line d="M-38 0C-40-48 40-48 38 0" color={muffs[1]} width={5} />
      <Mirrored>
        <Form d={fluff(38, 4, 8, 11, 7)} tone={muffs} depth={2} />
        <Dot x={22} y={15} r={6} ry={4} fill={`${PINK}b0`} />
        <Eye mood={mood} skin={skin} />
      </Mirrored>
      <Dot y={9} r={4} ry={3} fill="#7a382855" />
      <path d={lips[mood]} fill={MOUTH} stroke={MOUTH} stroke-width="2.5" />
    </>
  );
}

const lantern = (
  <At x={66} y={-92}>
    <Dot y={6} r={32} fill="#fff0b866" />
    <Dot y={6} r={23} fill="#fff3c4" />
    <path d="M-11-8h22l-2 28H-9z" fill={LAMPLIGHT} stroke={INK} stroke-width="3.5" />
    <path d="M-15-7 0-19 15-7z" fill={INK} />
    <Dot y={8} r={4} ry={7} fill="#f78f3d" />
  </At>
);

/** Someone from the street, out in the snow with a lantern. They stand on 0, 0 and are about 180 tall. */
export function NeighborShape({ who, mood }: Props): JSX.Element {
  const { coat, muffs } = folk[who];
  const [handX, handY] = mood === 'sad' || mood === 'asleep' ? [-44, -46] : [-58, -112];
  return (
    <>
      <Mirrored>
        <Line d="M13-30v20h10" color={PLUM[1]} width={17} />
      </Mirrored>
      <Line d={`M-20-84Q-50-78 ${handX} ${handY}M20-84Q52-84 64-116`} color={coat[1]} width={16} />
      <Form d="M-22-98h44q16 30 18 68-40 12-80 0 2-38 18-68" tone={coat} />
      <Line d="M-38-30q38 12 76 0" color={SNOW[0]} width={10} />
      <Line d="M4-70v1m0 17v1" color={CREAM} width={7} />
      <Line d="M-22-94q22 12 44 0m-36 6-4 26" color={muffs[0]} width={12} />
      {lantern}
      <Dot x={handX} y={handY} r={10} fill={muffs[0]} />
      <Dot x={65} y={-117} r={10} fill={muffs[0]} />
      <At y={-130} turn={-4}>
        <NeighborHead who={who} mood={mood} />
      </At>
    </>
  );
}

export const Neighbor: FunctionComponent<Props> = steady(({ who, mood }) => (
  <div class={`who-figure who-neighbor who-${mood}`}>
    <Art box="-100 -200 200 200">
      <NeighborShape who={who} mood={mood} />
    </Art>
  </div>
));

export const NeighborFace: FunctionComponent<Props> = steady((look) => (
  <Art box="-52 -58 104 100">
    <NeighborHead {...look} />
  </Art>
));
