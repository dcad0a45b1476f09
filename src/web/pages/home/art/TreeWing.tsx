import type { JSX } from 'preact';
import { SwingingGirl } from './children.tsx';
import { Line, Prop, WING } from './Prop.tsx';
import { paint } from './palette.ts';
import { Bush, Flowers, Foliage } from './plants.tsx';

const APPLES = ['28 92', '112 66', '84 158', '176 128', '6 178'];
const HOPSCOTCH = [
  [0, 0, '#f59ab8'],
  [1, -0.5, '#8fcaf5'],
  [1, 0.5, '#ffd465'],
  [2, 0, '#a5dc86'],
  [3, -0.5, '#fbb07a'],
  [3, 0.5, '#c5abf2'],
  [4, 0, '#f59ab8'],
] as const;

function Tree(): JSX.Element {
  return (
    <>
      <ellipse cx="70" cy="492" rx="105" ry="13" fill={paint.leaf} opacity=".3" />
      <path
        d="M-8 170h58q-4 40 4 62 60-26 132-22q12 8-2 15q-80 0-130 40-10 150 2 200 4 18 22 26-24 6-38-4-20 12-48 6z"
        fill={paint.bark}
      />
      <path d="M-8 170h26q-10 180 4 322-14 4-30 1zm62 95q50-40 130-40v-5q-80-2-130 34z" fill={paint.darkBark} />
      <Line d="M38 370q-3 26 1 52m-6-140v18" color={paint.darkBark} width={3} />
      <ellipse cx="32" cy="332" rx="9" ry="14" fill={paint.darkBark} />
      <Foliage x={168} y={150} size={50} color={paint.pine} />
      <Foliage x={40} y={140} size={84} color={paint.pine} />
      <Foliage x={150} y={116} size={58} color={paint.leaf} />
      <Foliage x={52} y={112} size={82} color={paint.leaf} />
      <Foliage x={126} y={78} size={46} color={paint.green} />
      <Foliage x={30} y={70} size={64} color={paint.green} />
      <Line d="M44 36q10-8 20 0m58 14q8-6 16 0M-2 64q8-8 18-2m44 26q9-7 18 0" color={paint.lime} width={4} />
      {APPLES.map((at) => (
        <g key={at} transform={`translate(${at})`}>
          <path d="M0-7C14-13 13 12 0 9-13 12-14-13 0-7" fill={paint.berry} />
          <Line d="m0-7 2-6" color={paint.darkBark} width={2} />
          <Line d="M-5-3v2" color={paint.blush} width={3} />
        </g>
      ))}
    </>
  );
}

function Hopscotch(): JSX.Element {
  return (
    <g transform="translate(18 556) scale(.9) skewX(-20)" font-size="17" font-weight="600" text-anchor="middle">
      {HOPSCOTCH.map(([column, row, color], index) => (
        <g key={color + column} transform={`translate(${column * 43} ${row * 27})`}>
          <rect width="43" height="27" rx="4" fill={color} stroke={paint.white} stroke-width="3" />
          <text x="21" y="19" fill={paint.ink}>
            {index + 1}
          </text>
        </g>
      ))}
    </g>
  );
}

export function TreeWing(): JSX.Element {
  return (
    <div class="playground-wing">
      <Prop box={WING}>
        <Bush x={230} y={406} />
        <Flowers at={['14 512', '150 492', '240 462']} />
        <Hopscotch />
      </Prop>
      <Prop box={[68, 224, 110, 250]} motion="swing">
        <Line d="M86 232v180m68-186v186" color={paint.rust} width={4} />
        <Line d="M80 414h80" color={paint.gold} width={11} />
        <g transform="translate(120 408)">
          <SwingingGirl />
        </g>
      </Prop>
      <Prop box={WING}>
        <Tree />
      </Prop>
    </div>
  );
}
