import type { JSX } from 'preact';
import { Line, Star } from './Prop.tsx';
import { paint } from './palette.ts';

const BROWN = { skin: '#a8683f', shade: '#8a5030' };
const FAIR = { skin: '#ffd0a8', shade: '#eeb088' };
const BLACK_HAIR = '#2b1c2b';

/** A laughing face about the origin, without its hair. */
function Face({ skin, shade }: typeof BROWN): JSX.Element {
  return (
    <>
      <Line d="M-25 3h50" color={shade} width={11} />
      <ellipse rx="25" ry="24" fill={skin} />
      {[-1, 1].map((side) => (
        <g key={side}>
          <ellipse cx={side * 10} cy="1" rx="5.5" ry="6" fill={paint.white} />
          <circle cx={side * 10 + 1} cy="1" r="4" fill={paint.ink} />
          <circle cx={side * 10} cy="-1" r="1.4" fill={paint.white} />
          <ellipse cx={side * 16} cy="10" rx="4.5" ry="3" fill={paint.blush} opacity=".7" />
        </g>
      ))}
      <Line d="M-1 7h3" color={shade} width={3} />
      <path d="M-8 11q8 2 16 0c-1 12-15 12-16 0" fill={paint.wine} />
      <path d="M-6 12q6 1 12 0l-1 3H-5z" fill={paint.white} />
    </>
  );
}

/** Sits on the origin, and holds ropes 34 to each side. */
export function SwingingGirl(): JSX.Element {
  return (
    <>
      <Line d="M-14-54q-12 14-20-8M14-54q12 14 20-8" color={BROWN.skin} width={10} />
      <Line d="M-9-2-3 20l14 20M11-2l10 18 19 12" color={BROWN.skin} width={12} />
      <Line d="m8 36 3 4m25-14 4 2" color={paint.white} width={12} />
      <Line d="m11 46 11-4m22-9 7-10" color={paint.berry} width={12} />
      <path d="M-15-60q15-7 30 0L28 2Q2 14-26 2z" fill={paint.violet} />
      <path d="m-15-60 5-2q-4 40-1 68-8-1-15-4z" fill={paint.plum} />
      <Line d="M-25 3Q2 14 27 3" color={paint.paper} width={4} />
      <Star at="3 -28" size={9} color={paint.sun} />
      <g transform="translate(0 -84) rotate(6)">
        <Line d="M-24-26h0M24-26h0" color={BLACK_HAIR} width={28} />
        <circle cy="-4" r="27" fill={BLACK_HAIR} />
        <Face {...BROWN} />
        <path d="M-26 0C-28-34 28-34 26 0Q20-14 2-16-18-14-26 0" fill={BLACK_HAIR} />
        <Line d="m-23-17 8-8m38 8-8-8" color={paint.sun} width={5} />
      </g>
    </>
  );
}

/** Sits on the origin, sliding to the left with his arms up. */
export function SlidingBoy(): JSX.Element {
  return (
    <>
      <Line d="M-10-44q-20-4-25-28M16-44q20-6 22-30" color={FAIR.skin} width={10} />
      <Line d="M-35-73h0M38-75h0" color={FAIR.skin} width={13} />
      <Line d="M-6-10-24 2l-12 18" color={paint.darkSlate} width={15} />
      <Line d="M8-8-10 10-20 30" color={paint.slate} width={15} />
      <Line d="m-37 25-10-5m26 16-11-4" color={paint.sun} width={12} />
      <path d="M-12-52q15-5 30 0l10 8-8 8 0 28Q2-2-15-12l2-25-9-6z" fill={paint.leaf} />
      <Line d="M-11-33q15 5 29 2m-30 9q15 6 30 3" color={paint.paper} width={4} />
      <g transform="translate(3 -74) rotate(-8)">
        <Face {...FAIR} />
        <path d="M-26 0q-6-22 10-27l-1-7 10 5 7-7 3 7Q32-28 26 0q-6-6-8-15-14 9-34 1-4 9-10 14" fill={paint.rust} />
      </g>
    </>
  );
}
