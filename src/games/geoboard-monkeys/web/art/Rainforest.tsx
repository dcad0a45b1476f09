import './art.css';
import './rainforest.css';
import type { JSX } from 'preact';
import { Flat } from '../../../../web/ui/Flat.tsx';
import { morpho } from './creatures.tsx';
import { At, clump, Layer, Line, Oval, scatter, times } from './draw.tsx';
import { Fern, heliconia, Leaf, Monstera, Vine } from './plants.tsx';

/** A band of treetops right across the picture, lit along its top edge. */
function Treeline({ y, size, fill, light }: { y: number; size: number; fill: string; light: string }): JSX.Element {
  const crowns = times(Math.ceil(1250 / size) + 1, (index) => {
    const height = Math.round(scatter(index + y) * size * 0.7 + Math.sin(index * 0.7 + y) * 16);
    return `M${Math.round(index * size * 1.3)} ${y - height}${clump(size, size * 0.7, 9, index)}`;
  });
  const d = `${crowns.join('')}M0 ${y - size / 2}H1600V800H0z`;
  return (
    <>
      <path d={d} fill={light} />
      <path d={d} fill={fill} transform="translate(-5 9)" />
    </>
  );
}

/** A ceiba that stands clear above the canopy. */
function Giant({ fill }: { fill: string }): JSX.Element {
  return (
    <>
      <Line d="M0 60v-150m0 40-44-44m44 30 50-34" color={fill} width={11} />
      <path d={`M-52-108${clump(46, 18, 9)}M56-108${clump(44, 17, 9, 4)}M0-132${clump(58, 22, 10, 2)}`} fill={fill} />
    </>
  );
}

const volcano = (
  <At x={1480} y={350} size={0.8}>
    <path d={`M10-34${clump(22, 13, 6)}M40-76${clump(34, 19, 7, 3)}`} fill="#fff" opacity=".7" />
    <path d="M-330 260C-160 190-80 80-44 0l24 8L4-2l20 8L44 0c40 90 130 200 300 260z" fill="#8fb4cc" />
    <path d="M4-2l20 8L44 0c40 90 130 200 300 260H70L20 130l22 10z" fill="#759dbd" />
    <path d="M-44 0l24 8-30 96-8-34-62 84q50-70 76-146" fill="#b5d2de" />
  </At>
);

const waterfall = (
  <At x={110} y={340}>
    <path d="M-190 260l30-190 40-60h240l40 80 10 60 40 100q-200 30-400 10z" fill="#76ab9f" />
    <path d="M-120 10l-14 110 30 140h60V10zM70 10l30 100-14 150 124-10-40-100-10-60-40-80z" fill="#659b94" />
    <path d="M-44 6h88q12 120 16 254H-60q4-134 16-254" fill="#c5f1f7" />
    <Line d="M-28 20l-4 80M0 50v110M26 16l4 60m4 40 4 90M-36 140l-4 80" color="#fff" width={7} />
    <path d={`M0-8${clump(130, 18, 16)}`} fill="#9bd3a8" />
    <path d="M-44 2h88v12h-88z" fill="#c5f1f7" />
    <path d={`M-110 10${clump(70, 20, 11)}M112 16${clump(68, 22, 11, 6)}`} fill="#7cc48e" />
    <path d={`M-170 250${clump(70, 36, 9)}M180 250${clump(74, 34, 9, 3)}`} fill="#5bb47e" />
    <path d={`M0 250${clump(84, 22, 11)}`} fill="#fff" />
  </At>
);

const FLOWERS = 'M-34-8h0m18-13h0m3 19h0m17-10h0m14-10h0m4 22h0m14-10h0';

/** Trees in flower, scattered through the canopy. */
function Blossoming({ y, size }: { y: number; size: number }): JSX.Element {
  return (
    <>
      {times(7, (index) => (
        <At key={index} x={index * 250 + scatter(index + y) * 150} y={y + scatter(index * y) * 30} size={size}>
          <path d={`M0 0${clump(54, 28, 9, index)}`} fill="#49a673" />
          <path d={`M-4-7${clump(46, 21, 8, index)}`} fill="#74c579" />
          <Line d={FLOWERS} color={index % 2 ? '#ffa9c4' : '#ffe27a'} width={9} />
        </At>
      ))}
    </>
  );
}

const river = (
  <>
    <path d="M20 560q-90 60 110 90t60 150h420Q600 640 330 612T200 560z" fill="#7fdbe6" />
    <Line d="M70 606h70m70 34h110m10 50h120m-160 50h70" color="#e3fbfb" width={6} />
  </>
);

const landscape = (
  <Layer box="0 0 1600 800" class="gm-landscape" fit="xMidYMax slice">
    <g class="gm-sun">
      {[170, 120, 74].map((r) => (
        <Oval key={r} x={1250} y={340} r={r} fill={r < 100 ? '#ffec9e' : '#fffbe066'} />
      ))}
    </g>
    <g class="gm-rainbow">
      {['#ff7d8e', '#ffb05e', '#ffe873', '#86dc8a', '#6dbcf5', '#a58cf0'].map((color, band) => (
        <circle key={color} cx="1270" cy="540" r={350 - band * 17} fill="none" stroke={color} stroke-width="18" />
      ))}
    </g>
    <Flat box="0 0 1600 800">
      <path d="M0 440q120-120 250-50t260-30 330 50 330 30 430 20v300H0z" fill="#b4dcd2" />
      {volcano}
      <Treeline y={540} size={44} fill="#9bd3a8" light="#bfe6b0" />
      {[420, 900, 1190].map((x) => (
        <At key={x} x={x} y={560} size={0.7 + scatter(x) * 0.4}>
          <Giant fill="#7cc49a" />
        </At>
      ))}
      <Blossoming y={570} size={0.7} />
      <Treeline y={650} size={58} fill="#5bb47e" light="#8ad083" />
      <Blossoming y={680} size={1.1} />
      {river}
      {waterfall}
      <Treeline y={810} size={74} fill="#2f9066" light="#52b069" />
    </Flat>
  </Layer>
);

const cloud = (name: string): JSX.Element => (
  <Layer box="0 0 200 70" class={`gm-cloud ${name}`}>
    <path d="M6 66q4-24 34-22C42 14 78 0 100 22c22-14 48 0 48 20q40-6 46 24z" fill="var(--cloud, #fff)" />
    <path d="M6 66q50-16 96-6 50-12 92 6z" fill="#3c5a9a1f" />
  </Layer>
);

const plants = (
  <Layer box="0 -220 340 220">
    <Flat box="-60 -240 460 260">
      <At x={30} y={10} turn={4}>
        <Fern fill="#14594a" />
      </At>
      <At x={200} y={36} turn={10} size={0.9}>
        {heliconia}
      </At>
      <At x={230} y={30} turn={34} size={0.75}>
        <Fern fill="#6cc45e" />
      </At>
      <At x={120} y={24} turn={22} size={0.8}>
        <Monstera fill="#27935a" vein="#6cc45e" />
      </At>
      <At x={20} y={20} turn={8} size={0.9}>
        <Monstera fill="#176b4b" vein="#3da368" />
      </At>
    </Flat>
  </Layer>
);

const undergrowth = (name: string): JSX.Element => <span class={`gm-undergrowth ${name}`}>{plants}</span>;

const overhang = (
  <Layer box="0 0 420 200" class="gm-overhang">
    <At x={330}>
      <Vine leaves={4} />
    </At>
    <path d={`M130-10${clump(250, 56, 17)}`} fill="#176b4b" />
    {times(11, (index) => (
      <Leaf
        key={index}
        x={index * 35}
        y={36 - index ** 2 * 0.3}
        turn={150 + scatter(index) * 60}
        size={0.9}
        fill={index % 2 ? '#27935a' : '#4fae5c'}
      />
    ))}
    <path d={`M110-22${clump(230, 50, 15, 5)}`} fill="#27935a" />
  </Layer>
);

/** Sky, volcano, waterfall and canopy. It fills its parent. */
export const distance: JSX.Element = (
  <span class="gm-scenery gm-distance">
    {landscape}
    {cloud('gm-high')}
    {cloud('gm-low')}
  </span>
);

/** The nearest leaves, which frame whatever is drawn before them. */
export const foliage: JSX.Element = (
  <span class="gm-scenery">
    {overhang}
    {undergrowth('gm-west')}
    {undergrowth('gm-east')}
    {morpho}
  </span>
);
