// The lights of the child's street. Each has a place of its own, so that they go together in any mix.
import type { JSX } from 'preact';
import { CREAM, GOLD, INK, LAMPLIGHT, PINK, PLUM, RED, WHITE, WOOD } from '../art/colors.ts';
import { At, Dot, Line, Mirrored, type Place, Sparkle, times } from '../art/shapes.tsx';

const BULBS = [GOLD[0], PINK, '#8ff0c0', '#a8dcff'];

export const Glow = ({ r, ...place }: Place & { r: number }): JSX.Element => (
  <Dot {...place} r={r} fill="url(#street-glow)" />
);

/** Points along a string that sags between two ends. */
function along(count: number, [x1, y1]: number[], [x2, y2]: number[], sag: number): { x: number; y: number }[] {
  return times(count, (index) => {
    const part = index / (count - 1);
    return {
      x: (x1 ?? 0) * (1 - part) + (x2 ?? 0) * part,
      y: (y1 ?? 0) * (1 - part) + (y2 ?? 0) * part + 4 * sag * part * (1 - part),
    };
  });
}

function Strung({
  points,
  hang,
}: {
  points: { x: number; y: number }[];
  hang(color: string): JSX.Element;
}): JSX.Element {
  return (
    <>
      <Line d={`M${points.map(({ x, y }) => `${x} ${y}`).join('L')}`} color="#c9cdf5" width={1.5} />
      {points.slice(1, -1).map((point, index) => (
        <At key={point.x} {...point}>
          {hang(BULBS[index % BULBS.length] ?? WHITE)}
        </At>
      ))}
    </>
  );
}

const bulb = (color: string): JSX.Element => (
  <>
    <Dot y={3} r={9} fill={`${color}55`} />
    <Dot y={3} r={4} ry={5} fill={color} />
  </>
);

const paperLantern = (color: string): JSX.Element => (
  <At y={15}>
    <Glow r={26} />
    <Dot r={12} fill={color} />
    <Dot r={6} ry={12} fill="#fff8" />
    <Line d="M-4-13h8M-4 13h8m-4 0v6" color={RED[1]} width={3} />
  </At>
);

export const streetLamp: JSX.Element = (
  <At x={330} y={352}>
    <Glow r={62} />
    <Dot y={102} r={38} ry={8} fill="#fff3c4" />
    <Line d="M0 14v86" color={PLUM[1]} width={6} />
    <path d="M-8 14-13-12h26L8 14z" fill={LAMPLIGHT} stroke={PLUM[1]} stroke-width="3.5" />
    <Dot y={2} r={4} ry={6} fill={WHITE} />
  </At>
);

export const stringOfLights: JSX.Element = <Strung points={along(10, [102, 250], [250, 226], 20)} hang={bulb} />;

export const paperLanterns: JSX.Element = <Strung points={along(6, [262, 226], [412, 256], 14)} hang={paperLantern} />;

export const candles: JSX.Element = (
  <>
    {[
      [232, 424],
      [286, 424],
      [220, 456],
      [294, 456],
      [204, 494],
      [306, 494],
    ].map(([x, y = 0]) => (
      <At key={x} x={x} y={y} size={(y - 300) / 150}>
        <Glow y={-16} r={24} />
        <path d="M-4 0v-13h8V0z" fill={RED[0]} />
        <path d="M0-26q9 12 0 12t0-12" fill={GOLD[0]} />
      </At>
    ))}
  </>
);

export const treeLights: JSX.Element = (
  <>
    <Strung points={along(5, [428, 412], [478, 418], 5)} hang={bulb} />
    <Strung points={along(6, [416, 440], [488, 446], 7)} hang={bulb} />
    <Strung points={along(8, [406, 468], [498, 472], 8)} hang={bulb} />
  </>
);

export const treeStar: JSX.Element = (
  <At x={452} y={374}>
    <Glow r={46} />
    <path d="m0-19 6 12 13 2-10 10 3 13-12-6-12 6 3-13-10-10 13-2z" fill={GOLD[0]} stroke={CREAM} stroke-width="2.5" />
  </At>
);

export const snowmanLantern: JSX.Element = (
  <At x={32} y={466}>
    <Glow r={36} />
    <Line d="M-5-10q5-14 10 0" color={PLUM[1]} width={2} />
    <rect x="-8" y="-10" width="16" height="20" rx="4" fill={LAMPLIGHT} stroke={RED[0]} stroke-width="3" />
  </At>
);

export const candyCanes: JSX.Element = (
  <At x={166} y={446}>
    <Glow y={-22} r={40} />
    <Mirrored>
      <Line d="M8 0v-34c0-14 17-14 17 0" color={WHITE} width={7} />
      <path
        d="M8 0v-34c0-14 17-14 17 0"
        fill="none"
        stroke={RED[0]}
        stroke-width="7"
        stroke-dasharray="6"
        stroke-linecap="butt"
      />
    </Mirrored>
  </At>
);

export const campfire: JSX.Element = (
  <At x={148} y={504}>
    <Glow y={-16} r={56} />
    <Line d="m-20 2 40-8m0 8-40-8" color={WOOD[1]} width={8} />
    <path d="M0-4c-26 0-16-24-10-30l4 7q0-14 9-21c-1 14 14 18 13 31Q15-4 0-4" fill="#f2682f" />
    <path d="M0-5c-13 0-8-13 1-23C6-20 13-5 0-5" fill={GOLD[0]} />
  </At>
);

const DEER =
  'M-20 0l2-22h30L16 0M-12 0l2-20M8 0 6-20M-18-22l-6-8m6 8q-2-12 10-12H8l5-14 14 2-8 6-7 18M14-48l-6-14m3 7-9-1m14 8 5-15m-2 7 8-2';

export const reindeer: JSX.Element = (
  <At x={362} y={508}>
    <Glow y={-28} r={52} />
    <Line d={DEER} color={GOLD[1]} width={6} />
    <path d={DEER} fill="none" stroke={WHITE} stroke-width="3.5" stroke-dasharray="0 6" />
    <Dot x={28} y={-46} r={4} fill={RED[0]} />
  </At>
);

export const smilingMoon: JSX.Element = (
  <At x={268} y={72}>
    <Glow r={66} />
    <Dot r={33} fill="#fff3cc" />
    <Line d="M-19-5q6-8 12 0M7-5q6-8 12 0M-10 10q10 11 20 0" color={INK} width={3} />
    <Mirrored>
      <Dot x={20} y={7} r={6} ry={4} fill="#ffb3a0" />
    </Mirrored>
  </At>
);

export const skyLanterns: JSX.Element = (
  <>
    {[
      [86, 196, 1],
      [132, 170, 0.8],
      [178, 190, 0.65],
    ].map(([x, y, size]) => (
      <At key={x} x={x} y={y} size={size} turn={8}>
        <Glow r={34} />
        <path d="M-7 14C-24-24 24-24 7 14z" fill="#ffab52" />
        <Dot y={8} r={5} ry={6} fill={CREAM} />
      </At>
    ))}
  </>
);

export const shootingStar: JSX.Element = (
  <At x={176} y={76} turn={-28}>
    <path d="M0-6-92 0 0 6z" fill="#ffe9a899" />
    <Glow r={28} />
    <Sparkle size={1.7} fill={WHITE} />
  </At>
);

export const northernLights: JSX.Element = (
  <>
    {['#63f2b4', '#b48cff'].map((color, band) =>
      times(4, (layer) => (
        <path
          key={color + layer}
          d={`M0 ${176 + band * 44}q90-70 190-26t330-54v${-14 - layer * 16}q-230 98-330 54t-190 26z`}
          fill={color}
          opacity="0.17"
        />
      )),
    )}
  </>
);

export const fireworks: JSX.Element = (
  <>
    {[
      [392, 112, 1],
      [446, 182, 0.66],
      [346, 176, 0.5],
    ].map(([x, y, size], burst) => (
      <At key={x} x={x} y={y} size={size}>
        <Glow r={40} />
        {times(12, (ray) => (
          <At key={ray} turn={ray * 30}>
            <Line d={ray % 2 ? 'M0-12v-14m0-8v-1' : 'M0-14v-22m0-8v-1'} color={BULBS[(burst + 1) % 4] ?? WHITE} />
          </At>
        ))}
      </At>
    ))}
  </>
);
