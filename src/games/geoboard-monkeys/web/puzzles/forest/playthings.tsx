// What is hung on the tree, and who comes to stay.
import type { JSX } from 'preact';
import { bunch } from '../../art/Bananas.tsx';
import { At, clump, Line, Oval } from '../../art/draw.tsx';
import { MonkeyHead } from '../../art/MonkeyHead.tsx';
import { Blossom } from '../../art/plants.tsx';
import { visitors } from '../../art/visitors.tsx';
import { Resident, wood } from './tree.tsx';

const COLORS = ['#ff7d8e', '#ffb05e', '#ffe873', '#86dc8a', '#6dbcf5', '#a58cf0'];

export const swing: JSX.Element = (
  <At x={84} y={390} turn={5}>
    <Line d="M-32 0v122M32 0v122" color={wood.dark} width={4} />
    <Line d="M-40 124h80" color="#ee3a5c" width={11} />
    <Resident y={118} pose="cheer" mood="eager" />
  </At>
);

export const bunting: JSX.Element = (
  <>
    {[128, 300].map((left) => (
      <At key={left} x={left} y={388}>
        <Line d="M0 0q86 48 172 0" color={wood.rope} width={3} />
        {COLORS.map((color, index) => {
          const along = (index + 0.5) / COLORS.length;
          return (
            <At key={color} x={172 * along} y={96 * along * (1 - along)} turn={25 - 50 * along}>
              <path d="M-12 0h24L0 28z" fill={color} />
            </At>
          );
        })}
      </At>
    ))}
  </>
);

export const basket: JSX.Element = (
  <At x={398} y={392}>
    <Line d="M0 0v62l-28 44m28-44 28 44" color={wood.dark} width={4} />
    <circle cy="10" r="9" fill={wood.pale} stroke={wood.dark} stroke-width="4" />
    <At x={-2} y={96} turn={-20} size={0.62}>
      {bunch}
    </At>
    <path d="M-30 108h60q0 32-30 32t-30-32" fill={wood.plank} />
    <Line d="M-31 108h62M-24 122h48M-10 110v26m20-26v26" color={wood.bark} width={4} />
  </At>
);

export const hammock: JSX.Element = (
  <At x={482} y={234}>
    <Line d="M-66 4l14 32M66 0 54 36" color={wood.rope} width={4} />
    <At x={22} y={38} turn={22} size={0.38}>
      <MonkeyHead mood="joy" />
    </At>
    <path d="M-54 34Q0 74 56 34 40 84 0 84t-54-50" fill="#ff6b93" />
    <Line d="M-42 52Q0 86 44 52" color="#ffe873" width={5} />
  </At>
);

const BLOOMS = [
  [40, 186],
  [206, 130],
  [222, 186],
  [388, 112],
  [394, 178],
  [562, 176],
  [560, 346],
  [172, 606],
  [380, 606],
] as const;

export const flowers: JSX.Element = (
  <>
    {BLOOMS.map(([x, y], index) => (
      <At key={x} x={x} y={y} turn={x} size={0.72}>
        <Blossom x={0} y={0} color={index % 2 ? '#ff8fae' : '#fff6df'} />
      </At>
    ))}
  </>
);

const LAMPS = [
  [34, 418],
  [70, 266],
  [116, 268],
  [566, 414],
] as const;

export const lanterns: JSX.Element = (
  <>
    {LAMPS.map(([x, y], index) => (
      <At key={x} x={x} y={y}>
        <Oval r={26} fill="#fff3b066" />
        <Line d="M0-28v45" color={wood.dark} width={3} />
        <Oval r={14} fill={index % 2 ? '#ff7d5e' : '#ffc524'} />
        <Oval r={6} tall={13} fill="#fff3b0" />
        <Line d="M-5-14H5M-5 14H5" color={wood.dark} width={4} />
      </At>
    ))}
  </>
);

export const toucan: JSX.Element = (
  <At x={78} y={380} size={0.62} flip>
    {visitors.toucan}
  </At>
);

export const jaguarCub: JSX.Element = (
  <At x={104} y={596} size={0.62} flip>
    {visitors.jaguarCub}
  </At>
);

export const flag: JSX.Element = (
  <At x={336} y={132}>
    <Line d="M-30 10H0v-128" color={wood.dark} width={6} />
    <path d="M3-118q20-10 38 0t38 0l-12 24 12 24q-20 10-38 0T3-70z" fill="#ee3a5c" />
    <path d="M20-106q10 22 36 12-22 26-36-12" fill="#ffd83f" stroke="#ffd83f" stroke-width="4" />
  </At>
);

export const kite: JSX.Element = (
  <>
    <Line d="M70 50q90 10 140 80" color={wood.dark} width={2} />
    <At x={66} y={44} turn={24}>
      <Line d="M0 44q-14 14 0 26t-4 24" color={wood.dark} width={3} />
      <path d="M0-36 30-6 0 46-30-6z" fill="#ffd83f" />
      <path d="M0-36 30-6H-30L0 46zM-16 52l20 12V52l-20 12zM-6 76l20 12V76L-6 88z" fill="#ee3a5c" />
    </At>
  </>
);

export const telescope: JSX.Element = (
  <At x={430} y={370}>
    <Line d="M-16 0 0-46 16 0" color={wood.dark} width={6} />
    <At y={-50} turn={-14}>
      <path d="M-32-5h20v-3h22v-3h26v22H10V8h-22V5h-20z" fill="#ffc524" />
      <Line d="M-12-7V7M10-9V9m26-20v22" color="#2f7fe0" width={5} />
    </At>
  </At>
);

export const rainbow: JSX.Element = (
  <>
    {COLORS.map((color, band) => {
      const r = 292 - band * 12;
      return <Line key={color} d={`M${300 - r} 300a${r} ${r} 0 0 1 ${2 * r} 0`} color={color} width={13} />;
    })}
    <path d={`M40 308${clump(40, 18, 8)}M560 308${clump(40, 18, 8, 3)}`} fill="#fff" />
  </>
);
