// What the train's fifteen wagons carry. Each stands on the origin, about 80 wide and 70 high.
import type { JSX } from 'preact';
import {
  berry,
  biscuit,
  CREAM,
  Cut,
  Dot,
  gold,
  INK,
  Line,
  orange,
  type Paint,
  STAR,
  steel,
  teal,
  times,
} from '../../art/paper.tsx';
import { CRUST, goods } from './goods.tsx';

const leaf: Paint = { base: '#5cb85f', shade: '#2f8a4c', light: '#b9ecc9' };
const white: Paint = { base: '#fff', shade: '#cfe0ea', light: '#fff' };
const water: Paint = { base: '#6cc4f0', shade: '#3b9ae1', light: '#dcefff' };
const red: Paint = { base: '#ef4b55', shade: '#b92b45', light: '#ffc1c1' };
const pink: Paint = { base: '#f9a8c2', shade: '#e6739b', light: '#fff' };
const violet: Paint = { base: '#9a77dd', shade: '#6c4cb3', light: '#dccbff' };
const wood: Paint = { base: '#cf9254', shade: '#8a5a34', light: '#e8ac68' };

const tub = (paint: Paint, height = 20): JSX.Element => (
  <>
    <Cut d={`M-39 ${-height}h78L35 0h-70z`} paint={paint} lit={[6, -3]} />
    <Line d={`M-39 ${-height}h78`} color={paint.light} width={4} />
  </>
);

const eye = (x: number, y: number): JSX.Element => (
  <>
    <Dot x={x} y={y} r={3.8} fill="#fff" />
    <Dot x={x - 0.8} y={y} r={2.2} fill={INK} />
  </>
);

const biscuits = (
  <>
    {[
      [0, -56],
      [-13, -43],
      [14, -42],
      [-24, -30],
      [0, -31],
      [24, -30],
    ].map(([x, y]) => (
      <g key={`${x} ${y}`} transform={`translate(${x} ${y}) scale(1.15)`}>
        {goods[1]}
      </g>
    ))}
    {tub(berry)}
  </>
);

const milk = (
  <>
    <rect x="-9" y="-52" width="18" height="12" rx="3" fill={water.shade} />
    <Cut d="M-20-44h40a22 22 0 0 1 0 44h-40a22 22 0 0 1 0-44z" paint={white} lit={[2, -6]}>
      <path
        d="M-42-34q22-6 18 8t-18 6zM-8-46q-2 16 12 14t10-14zM16-16q4-14 16-10t12 14Q18 4 16-16zM-16-10q6-12 14-4t-4 12z"
        fill={steel.shade}
      />
    </Cut>
  </>
);

const flowers = (
  <>
    {[berry.base, gold.base, violet.base].map((color, index) => (
      <g key={color} transform={`translate(${(index - 1) * 25} ${index === 1 ? -54 : -42})`}>
        <Line d="M0 0v36m0-14 8-6" color={leaf.shade} width={3.5} />
        <Line d="M0-8h0m8 6h0m-3 9h0m-10 0h0m-3-9h0" color={color} width={11} />
        <Dot x={0} y={0} r={4.5} fill={CREAM} />
      </g>
    ))}
    {tub(orange, 17)}
  </>
);

const strawberry = (
  <>
    <Cut d="M0 1C-22-4-38-30-32-46q8-16 32-10 24-6 32 10C38-30 22-4 0 1z" paint={red} lit={[6, -4]} />
    <Line d="M-22-38v2m44-2v2m-37 16v2m30-2v2M0-10v2" color={gold.light} width={3} />
    <path d="M0-46-8-52l-14 2 8-9-4-6 14 2 4-8 4 8 14-2-4 6 8 9-14-2z" fill={leaf.shade} />
    {eye(-9, -34)}
    {eye(9, -34)}
    <Line d="M-5-25q5 5 10 0" color={INK} width={2} />
  </>
);

const balloons = (
  <>
    {[water, gold, red].map((paint, index) => (
      <g key={paint.base} transform={`translate(0 -8) rotate(${[-30, 30, 0][index]})`}>
        <Line d="M0 0v-32" color={steel.base} width={1.5} />
        <Cut d="M0-30c-20-8-18-34 0-34s20 26 0 34z" paint={paint} lit={[3, -2]} />
        <Line d="M4-57q4 2 4 6" color="#fff" width={2.5} />
      </g>
    ))}
    {tub(violet, 13)}
  </>
);

const duck = (
  <>
    <path d="M-22-50q-14-1-14 5 6 5 16 1z" fill={orange.base} />
    <Cut d="M-18-36c-12-12-4-26 8-26s18 14 10 24q16 4 28-8 6 32-24 32-28 0-22-22z" paint={gold} lit={[-2, -4]} />
    <Line d="M0-30q8 6 16-2" color={gold.shade} width={2.5} />
    {eye(-13, -51)}
    {tub(water, 18)}
    <Line d="M-26-8q4 4 9 0t9 0 9 0 9 0 9 0 8 0" color="#fff" width={2} />
  </>
);

const iceCream = (
  <>
    <Dot x={-18} y={-30} r={18} fill="#8a5a34" />
    <Dot x={18} y={-30} r={18} fill="#9fe0bd" />
    <Cut d="M-18-38a19 19 0 1 1 36 0q-6 8-12 2-6 7-12 0-6 6-12-2z" paint={pink} lit={[4, -3]} />
    <Dot x={0} y={-66} r={5.5} fill={red.base} />
    <Line d="m-8-52 3-2m9 5 3 2m12 14 3 2m-44-2 3-2" color="#fff" width={2.5} />
    {tub({ ...biscuit, light: biscuit.shade }, 22)}
    <Line d="m-30-19 16 17 16-17 16 17 14-15M-30-3l16-16 16 17 16-17 14 15" color={CRUST} width={1.2} />
  </>
);

const giraffe = (
  <>
    <Line d="m-11-62-1-8m9 8 2-8" color={wood.shade} width={3.5} />
    <Cut d="M-6-10v-34c-32 6-32-14-12-17 10-6 22-2 24 8l6 22q24-2 22 21z" paint={gold} lit={[-3, -1]}>
      <Line d="M2-40h0m-2 11h0m13 4h0m12 1h0" color="#b9682a" width={7} />
    </Cut>
    {eye(-11, -55)}
    <Line d="M-24-49q4 3 8 1" color={wood.shade} width={1.5} />
    <Line d="M-36-18h72M-36-8h72m-70-14V0m17-22V0M0-22V0m17-22V0m17-22V0" color={leaf.shade} width={3.5} />
  </>
);

const drum = (
  <>
    <Cut d="M-30-40h60v34q-30 12-60 0z" paint={red} lit={[7, 0]} />
    <Line d="m-29-34 10 28 9-26L0-3l10-29 9 26 10-28" color={gold.base} width={2.5} />
    <ellipse cy="-40" rx="30" ry="9" fill={CREAM} stroke={water.shade} stroke-width="4" />
    <Line d="m-8-48-24-18m40 18 24-18" color={wood.shade} width={3.5} />
    <Line d="M-8-48h0m16 0h0" color={gold.base} width={9} />
  </>
);

const cake = (
  <>
    <Cut d="M-36 0v-20q0-5 5-5h62q5 0 5 5V0z" paint={pink} lit={[7, 0]} />
    <Cut d="M-24-24v-16q0-5 5-5h38q5 0 5 5v16z" paint={violet} lit={[6, 0]} />
    <Line
      d="M-33-22q5 9 11 0 5 9 11 0 5 9 11 0 5 9 11 0 5 9 11 0 5 9 11 0zM-21-43q5 8 10 0 6 8 11 0 5 8 11 0 5 8 10 0z"
      color="#fff"
      width={5}
    />
    <Line d="M-13-47v-10M0-47v-12m13 12v-10" color={teal.shade} width={4} />
    <Line d="M-13-63v-2M0-65v-2m13 4v-2" color={orange.base} width={5.5} />
  </>
);

const fishTank = (
  <>
    <rect x="-37" y="-54" width="74" height="53" rx="8" fill={water.base} stroke="#fff" stroke-width="3" />
    <Line d="M27-4q-6-8 0-14t0-14M-28-4q4-6 0-12" color={leaf.shade} width={4} />
    <path d="m6-27 14-11v22z" fill={orange.shade} />
    <Cut d="M-22-27c8-17 26-15 32 0-6 15-24 17-32 0z" paint={orange} lit={[0, -3]}>
      <Line d="M-2-40q4 13 0 26" color="#fff" width={4} />
    </Cut>
    {eye(-12, -29)}
    <Line d="M-27-36h0m2-9h0" color="#fff" width={4.5} />
    <Line d="M-37-55h74" color={steel.base} width={6} />
  </>
);

const rocket = (
  <>
    <Line d="M-8 0 4-22 16 0" color={steel.base} width={4} />
    <g transform="translate(0 -34) rotate(-52)">
      <path d="M-8 26 0 48l8-22z" fill={gold.base} />
      <path d="M-12 6q-14 8-12 26l24-8 24 8q2-18-12-26z" fill={red.shade} />
      <Cut d="M0-46C20-28 18 6 11 28h-22C-18 6-20-28 0-46z" paint={white} lit={[5, 0]}>
        <path d="M-20-48h40v22h-40z" fill={red.base} />
      </Cut>
      <circle cy="-8" r="7" fill={water.base} stroke={steel.base} stroke-width="3" />
    </g>
  </>
);

const dinosaur = (
  <>
    <path d="m-6-38 8-8 3 9 9-6 1 10 10-3-2 11z" fill={orange.base} />
    <Cut
      d="M-20 0q-4-20-2-44c-22 4-22-22-2-23 18-2 18 16 20 28q22 0 28 16 10 0 16-12 2 24-16 27v8H12v-7H-6v7z"
      paint={leaf}
      lit={[-2, -4]}
    />
    {eye(-22, -58)}
    <Line d="M-34-51q5 4 10 1" color={INK} width={1.6} />
    <Line d="M2-26h0m10 5h0m-15 4h0" color={leaf.light} width={5} />
  </>
);

const rainbow = (
  <>
    {[red.base, orange.base, gold.base, leaf.base, water.shade].map((color, band) => (
      <Line key={color} d={`M${band * 5.5 - 34}-8v-14a1 1 0 0 1 ${68 - band * 11} 0v14`} color={color} width={6} />
    ))}
    <Line d="M-34-8h0m10-5h0m10 5h-20m48 0h20m-10-5h0" color="#fff" width={16} />
  </>
);

const treasure = (
  <>
    <Cut d="M-32-28v-16q0-16 16-16h32q16 0 16 16v16z" paint={{ ...wood, base: '#66391e' }} lit={[0, 6]} />
    {times(9, (coin) => (
      <circle
        cx={-26 + (coin % 5) * 13 + (coin > 4 ? 6 : 0)}
        cy={coin > 4 ? -27 : -32 - (coin % 2) * 3}
        r="7"
        fill={gold.base}
        stroke={gold.shade}
        stroke-width="1.5"
      />
    ))}
    <path
      d={STAR}
      transform="translate(0 -52) scale(.9)"
      fill={gold.base}
      stroke="#fff"
      stroke-width="2"
      stroke-linejoin="round"
    />
    <Cut d="M-34-26h68V0h-68z" paint={wood} lit={[6, -3]} />
    <Line d="M-22-24v22m44-22v22M0-20v6" color={gold.base} width={6} />
  </>
);

/** By piece: three to a skill, the easiest first. */
export const loads: readonly JSX.Element[] = [
  biscuits,
  duck,
  fishTank,
  milk,
  iceCream,
  rocket,
  flowers,
  giraffe,
  dinosaur,
  strawberry,
  drum,
  rainbow,
  balloons,
  cake,
  treasure,
];
