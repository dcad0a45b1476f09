import type { JSX } from 'preact';
import { Line, Star } from './Prop.tsx';
import { paint } from './palette.ts';

const emblems = {
  trophy: (
    <>
      <Line d="M10 9H4q0 12 9 12M30 9h6q0 12-9 12M20 24v9" color={paint.gold} width={3.5} />
      <path d="M9 4h22v11a11 12 0 0 1-22 0z" fill={paint.sun} />
      <Line d="M13 35h14" color={paint.darkBark} width={6} />
      <Star at="20 14" size={5} color={paint.paper} />
    </>
  ),
  chart: (
    <>
      <Line d="M8 33v-6" color={paint.sky} width={9} />
      <Line d="M20 33V18" color={paint.green} width={9} />
      <Line d="M32 33V7" color={paint.orange} width={9} />
    </>
  ),
  shape: (
    <>
      <path d="M7 32 12 9l21 4-3 19z" fill={paint.lime} stroke={paint.leaf} stroke-width="3" />
      <Line d="M7 32h0M12 9h0m21 4h0m-3 19h0" color={paint.violet} width={9} />
    </>
  ),
  apple: (
    <>
      <path d="M20 13C42 2 39 42 20 36 1 42-2 2 20 13" fill={paint.berry} />
      <path d="M21 10q1-9 11-8-1 9-11 8" fill={paint.green} />
      <Line d="m20 13-3-8" color={paint.darkBark} width={3} />
      <Line d="M12 17q-3 2-3 6" color={paint.blush} width={3} />
    </>
  ),
  card: (
    <g transform="rotate(-8 20 20)">
      <rect x="2" y="7" width="36" height="26" rx="5" fill={paint.sky} />
      <circle cx="13" cy="20" r="7" fill={paint.sun} />
      <Line d="M25 16h8m-8 8h5" color={paint.white} width={3.5} />
    </g>
  ),
  backpack: (
    <>
      <Line d="M15 8q5-9 10 0M6 24v8m28-8v8" color={paint.plum} width={4} />
      <path d="M7 19a13 13 0 0 1 26 0v14q0 5-5 5H12q-5 0-5-5z" fill={paint.violet} />
      <rect x="12" y="23" width="16" height="11" rx="3" fill={paint.sun} />
      <Line d="M13 27h14m-4 0v3" color={paint.gold} width={2} />
      <Star at="20 15" size={4} color={paint.paper} />
    </>
  ),
  pencil: (
    <g transform="rotate(45 20 20)">
      <rect x="13" y="-3" width="14" height="14" rx="4" fill={paint.berry} />
      <path d="M13 6h14v24H13z" fill={paint.gold} />
      <path d="M13 30h14l-7 14z" fill={paint.plaster} />
      <path d="M16 37h8l-4 8z" fill={paint.ink} />
    </g>
  ),
  plus: (
    <>
      <circle cx="20" cy="20" r="18" fill={paint.green} />
      <Line d="M20 12v16m-8-8h16" color={paint.white} width={5} />
    </>
  ),
  bulb: (
    <>
      <Line d="M17 32h6m-5 4h4" color={paint.slate} width={5} />
      <path d="M14 29c0-5-6-7-6-14a12 12 0 0 1 24 0c0 7-6 9-6 14z" fill={paint.sun} />
      <Line d="M14 14q1-5 6-5" color={paint.paper} width={3} />
    </>
  ),
  magnifier: (
    <>
      <Line d="m25 25 10 10" color={paint.bark} width={7} />
      <circle cx="16" cy="16" r="12" fill={paint.glass} stroke={paint.slate} stroke-width="4" />
      <Line d="M10 15q1-4 5-5" color={paint.white} width={3} />
    </>
  ),
  key: (
    <>
      <Line d="m18 22 17-17m-4 4 5 5m-11 1 4 4" color={paint.gold} width={5} />
      <circle cx="13" cy="27" r="8" fill="none" stroke={paint.sun} stroke-width="7" />
    </>
  ),
  map: (
    <>
      <path d="m2 9 12-4 12 4 12-4v27l-12 4-12-4-12 4z" fill={paint.lime} />
      <path d="m14 5 12 4v27l-12-4z" fill={paint.green} />
      <Line d="M7 30q2-11 11-6t11-8" color={paint.paper} width={3.5} />
      <Star at="29 13" size={8} color={paint.berry} />
    </>
  ),
  star: <Star at="20 21" size={16} color={paint.sun} />,
};

export type EmblemName = keyof typeof emblems;

/** A small picture in colour, to stand beside a word. */
export function Emblem({ name }: { name: EmblemName }): JSX.Element {
  return (
    <svg class="emblem" viewBox="0 0 40 40" width="30" height="30" aria-hidden="true">
      {emblems[name]}
    </svg>
  );
}
