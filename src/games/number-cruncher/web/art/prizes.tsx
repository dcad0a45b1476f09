import './props.css';
import type { JSX } from 'preact';
import { MEDAL_MAX, type Medal } from '../../rules/medals.ts';
import { cogShape } from './Cog.tsx';
import { berry, Cut, gold, Line, Numeral, orange, type Paint, STAR, steel, teal, times } from './paper.tsx';

const metals: Record<Medal, { metal: Paint; ribbon: Paint }> = {
  'first-level': { metal: { base: '#f0a868', shade: '#b8672c', light: '#ffdcb5' }, ribbon: teal },
  hundred: { metal: { base: '#d3daea', shade: '#8590b5', light: '#f6f8fd' }, ribbon: orange },
  thousand: { metal: gold, ribbon: berry },
  'ten-thousand': { metal: { base: '#8fe3f2', shade: '#3b9ae1', light: '#e2fbff' }, ribbon: steel },
};

export function MedalArt({ medal, number }: { medal: Medal; number(value: number): string }): JSX.Element {
  const { metal, ribbon } = metals[medal];
  const max = MEDAL_MAX[medal];
  const label = max && number(max);
  return (
    <svg class="nc-medal" viewBox="-40 -62 80 102" aria-hidden="true">
      <path d="M8-62h24L12-24h-24z" fill={ribbon.shade} />
      <path d="M-32-62h24l20 38h-24z" fill={ribbon.base} />
      <Line d="m-19-60 16 30" color={ribbon.light} width={3} />
      <circle
        r="33"
        fill={metal.shade}
        stroke={metal.shade}
        stroke-width="11"
        stroke-dasharray="0 13"
        stroke-linecap="round"
      />
      <circle r="29" fill={metal.light} stroke={metal.base} stroke-width="7" />
      {label ? (
        <Numeral x={0} y={1} width={48}>
          {label}
        </Numeral>
      ) : (
        <path d={STAR} fill={metal.shade} stroke={metal.shade} stroke-width="3" stroke-linejoin="round" />
      )}
    </svg>
  );
}

export const trophy: JSX.Element = (
  <svg class="nc-trophy" viewBox="0 0 120 130" aria-hidden="true">
    <Line d="M28 18C-6 10 0 62 38 62m54-44c34-8 28 44-10 44" color={gold.shade} width={9} />
    <Cut
      d="M22 4h76c2 44-8 68-30 76 0 16 4 22 14 26H38c10-4 14-10 14-26C30 72 20 48 22 4z"
      paint={gold}
      lit={[10, -2]}
    />
    <Line d="M20 6h80M88 20q0 16-5 28" color={gold.light} width={7} />
    <g transform="translate(60 40) scale(.9)">{cogShape}</g>
    <Cut d="M34 104h52q10 0 10 26H24q0-26 10-26z" paint={berry} lit={[6, -5]} />
  </svg>
);

const RAYS = 12;

/** A level's points, on a smiling star. */
export function PointsStar({ label }: { label: string }): JSX.Element {
  return (
    <div class="nc-star">
      <svg viewBox="-100 -100 200 200" aria-hidden="true">
        {times(RAYS, (ray) => (
          <path
            d="M0 0-11-96q11-6 22 0z"
            transform={`rotate(${(ray * 360) / RAYS})`}
            fill={ray % 2 ? '#fff' : gold.light}
          />
        ))}
      </svg>
      <svg viewBox="-100 -100 200 200" aria-hidden="true">
        <Cut
          d="M-10-78q10-16 20 0l20 35 41 8q18 4 6 19L49 15l5 42q1 18-16 12L0 52l-38 17q-17 6-16-12l5-42-28-31q-12-15 6-19l41-8z"
          paint={{ ...gold, shade: '#eda21a' }}
          lit={[5, -6]}
        />
        <Line d="m5-68 9 17m26 20 20 4" color={gold.light} width={5} />
        <Line d="M-19-33q5-8 10 0m18 0q5-8 10 0M-6-26q6 7 12 0" color="#5e2f0e" width={3.5} />
        <Line d="M-25-26h2m46 0h2" color={berry.light} width={7} />
        <Numeral x={0} y={7} width={Math.min(92, 26 * label.length)}>
          {label}
        </Numeral>
      </svg>
    </div>
  );
}

const PARTY_COLORS = [berry.base, gold.base, teal.base, orange.base, '#3b9ae1', '#fff'];

/** It falls once and stays, so that a page left open costs nothing. */
export const confetti: JSX.Element = (
  <div class="nc-confetti">
    {times(30, (piece) => (
      <i
        style={{
          left: `${2 + ((piece * 37) % 96)}%`,
          top: `${2 + ((piece * piece * 7) % 41)}%`,
          rotate: `${piece * 47}deg`,
          background: PARTY_COLORS[piece % PARTY_COLORS.length],
          animationDuration: `${1.2 + (piece % 7) / 4}s`,
        }}
      />
    ))}
  </div>
);

const FLAGS_IN_A_SWAG = 9;

export const bunting: JSX.Element = (
  <svg class="nc-bunting" viewBox="0 0 1600 80" preserveAspectRatio="xMidYMin slice" aria-hidden="true">
    {times(4 * FLAGS_IN_A_SWAG, (flag) => {
      const across = ((flag % FLAGS_IN_A_SWAG) + 0.5) / FLAGS_IN_A_SWAG;
      const place = `translate(${((flag + 0.5) * 400) / FLAGS_IN_A_SWAG} ${140 * across * (1 - across)})`;
      const fill = PARTY_COLORS[flag % PARTY_COLORS.length];
      return <path d="M-17 0h34L0 38z" transform={`${place} rotate(${20 - 40 * across})`} fill={fill} />;
    })}
    <Line d={`M0 0${'q200 70 400 0'.repeat(4)}`} color={steel.shade} width={3} />
  </svg>
);
