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
