import './art.css';
import type { JSX } from 'preact';
import { berry, CREAM, Cut, Dot, gold, Line, type Paint, steel, times } from './paper.tsx';

const brick: Paint = { base: '#e58a66', shade: '#c4694f', light: '#f5b28e' };
const timber: Paint = { base: '#e8ac68', shade: '#c9884a', light: '#8a5a34' };
const stone: Paint = { base: '#d3c6e0', shade: '#ac9dc4', light: '#e6ddef' };

const hills = (
  <>
    <path d="M0 170q200-50 420-10t440-30 400 0 380-10v180H0z" fill="#d5ece4" />
    <path d="M0 200q140-70 330-30 140-80 290-40 110-60 260-10 300 60 760 30v150H0z" fill="#a9d5c3" />
  </>
);

const viaduct = (
  <g transform="translate(760 104)">
    <path d={`M0 0h480v170${'h-14V54a23 26 0 0 0-46 0v116'.repeat(8)}z`} fill={stone.base} />
    <Line d="M0 0h480" color={stone.shade} width={8} />
    {['#ec92ae', '#f5cd74', '#7dbbe6'].map((color, wagon) => (
      <rect key={color} x={180 + wagon * 34} y="-26" width="30" height="18" rx="4" fill={color} />
    ))}
    <path d="M284-8v-30h18v12h14v-10h8v10q8 0 8 18z" fill="#7a82ad" />
    <Line d="M187-7h0m16 0h0m18 0h0m16 0h0m18 0h0m16 0h0m22 0h0m16 0h0m14 0h0" color={steel.base} width={8} />
    <Line d="M316-48h0m-14-10h-8m-20-6h-12" color="#fff" width={12} />
  </g>
);

const nearHills = (
  <>
    <path d="M420 300q190-200 330-204 80-4 150 204z" fill="#a9d5c3" />
    <path d="M0 240q200-60 420-30t480 0 740-10v100H0z" fill="#80bf98" />
  </>
);

const waterTower = (
  <g transform="translate(1220 14)">
    <Line
      d="m-34 110-14 150m82-150 14 150m-84-140 76 64h-80l76-64m-76 64 86 66m-6-66-86 66"
      color="#6d89b5"
      width={5}
    />
    <Cut d="M-44 44h88q6 32 0 66h-88q-6-34 0-66z" paint={timber} lit={[22, 0]} />
    <Line d="M-45 62h90m-90 32h90" color={timber.light} width={3} />
    <Cut d="M-56 48Q-16 30 0 2q16 28 56 46z" paint={berry} lit={[12, 0]} />
    <Line d="M-50 112H50" color={steel.base} width={7} />
  </g>
);

const engineShed = (
  <g transform="translate(1290 100)">
    <Cut d="m132 60 6-150h32l6 150z" paint={brick} lit={[12, 0]} />
    <Line d="M136-90h36" color={brick.shade} width={14} />
    <path d="M137-62h34v8h-34z" fill={CREAM} />
    {times(3, (bay) => (
      <g transform={`translate(${bay * 118})`}>
        <Cut d="M0 50 118-4v184H0z" paint={brick} lit={[-10, 8]} />
        <Line d="M-4 50 120-6" color={steel.base} width={10} />
        <Dot x={76} y={46} r={14} fill={CREAM} />
        <Dot x={76} y={46} r={10} fill={gold.base} />
        <path d="M22 180v-64a34 34 0 0 1 68 0v64" fill="#66558a" stroke={CREAM} stroke-width="6" />
        <Line d="M56 86v90m-30-56h60" color={stone.shade} width={2} />
        <Line d="M14 72h12m6-10h12m50 16h8" color={brick.light} width={5} />
      </g>
    ))}
  </g>
);

/** A row of round bushes, as one path. */
function bushes(lift: number): string {
  return times(42, (bush) => {
    const radius = 34 - lift - (bush % 3) * 3;
    return `M${bush * 40 + lift - radius} ${284 - lift + ((bush * 7) % 5) * 4}a1 1 0 0 1 ${2 * radius} 0V300h${-2 * radius}z`;
  }).join('');
}

const hedge = (
  <>
    <path d={bushes(0)} fill="#3b8660" />
    <path d={bushes(6)} fill="#55a872" />
    <path d="M0 282q400-10 820 0t820-2v20H0z" fill="#a6d078" />
  </>
);

const clouds = times(3, () => (
  <svg class="nc-cloud" viewBox="0 0 124 48" aria-hidden="true">
    <Cut
      d="M14 48a14 14 0 0 1 2-28q6 0 10 3C28-4 68-8 74 16c12-8 28-2 30 12a10 10 0 0 1 8 20z"
      paint={{ base: '#fff', shade: '#dcedf5', light: '#fff' }}
      lit={[0, -6]}
    />
  </svg>
));

/** The railway yard, with a line of rails along its foot. Nothing in it ever repaints. */
export const yard: JSX.Element = (
  <div class="nc-yard">
    {clouds}
    <svg class="nc-skyline" viewBox="0 0 1640 300" preserveAspectRatio="xMaxYMax slice" aria-hidden="true">
      {hills}
      {viaduct}
      {nearHills}
      {waterTower}
      {engineShed}
      {hedge}
    </svg>
  </div>
);
