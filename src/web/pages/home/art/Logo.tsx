import './logo.css';
import type { JSX } from 'preact';
import { Line, Star } from './Prop.tsx';
import { paint } from './palette.ts';

const STROKES = {
  R: 'M-4 96V14h24c38 0 38 46 0 46H-4m26 0 26 36',
  e: 'M3 70h49c0-42-52-42-52-1 0 30 32 36 48 23',
  c: 'M44 48C26 34 0 44 0 69s26 35 44 21',
  s: 'M39 47C24 37 1 41 2 55c1 17 38 9 39 27 1 15-26 19-41 8',
};

const LETTERS = [
  { d: STROKES.R, place: 'translate(-208 22) rotate(-6)', color: paint.berry, shade: paint.wine },
  { d: STROKES.e, place: 'translate(-126 12) rotate(-3)', color: paint.orange, shade: paint.rust },
  { d: STROKES.c, place: 'translate(-47 6)', color: paint.sun, shade: paint.gold },
  { d: STROKES.e, place: 'translate(24 5) rotate(2)', color: paint.green, shade: paint.pine },
  { d: STROKES.s, place: 'translate(104 7) rotate(4)', color: paint.sky, shade: paint.deepSky },
  { d: STROKES.s, place: 'translate(174 12) rotate(7)', color: paint.violet, shade: paint.plum },
];

const FLAGS = [paint.sun, paint.berry, paint.paper, paint.leaf, paint.orange, paint.violet];
const BULBS = Array.from({ length: 15 }, (_, index) => `M${index * 16 - 112} 134h0m0 42h0`).join('');
const VIEW = '-250 0 500 190';

/** Hangs from the sign's right edge, and rises out of the top of any window. */
function Bunting(): JSX.Element {
  const height = (x: number): number => 78 + x * 0.6 * (1 - x / 300);
  return (
    <g transform="translate(232 0)">
      {[...FLAGS, ...FLAGS].map((color, index) => {
        const [left, right] = [14 + index * 48, 50 + index * 48];
        const tip = `${left + 18 - (height(right) - height(left)) / 2} ${height(left + 18) + 38}`;
        return <path key={left} d={`M${left} ${height(left)} ${right} ${height(right)} ${tip}z`} fill={color} />;
      })}
      <Line d="M0 78q450 270 900-1080" color={paint.darkSlate} width={3} />
    </g>
  );
}

function Outline({ color, width, drop }: { color: string; width: number; drop: number }): JSX.Element {
  return (
    <g transform={`translate(0 ${drop})`}>
      <Line d="M-190 84Q0 62 190 88" color={color} width={width + 24} />
      {LETTERS.map(({ d, place }) => (
        <g key={place} transform={place}>
          <Line d={d} color={color} width={width} />
        </g>
      ))}
    </g>
  );
}

function Marquee(): JSX.Element {
  return (
    <>
      <path d="M-164 140h328l-14 21 14 21h-328l14-21z" fill={paint.berry} />
      <rect x="-126" y="126" width="252" height="58" rx="14" fill={paint.ink} />
      <Line d={BULBS} color={paint.sun} width={5} />
      <text x="4" y="166" fill={paint.paper} font-size="32" font-weight="650" letter-spacing="9" text-anchor="middle">
        ARCADE
      </text>
    </>
  );
}

/** The arcade's sign. Each letter is a layer of its own, so that it can hop. */
export function Logo(): JSX.Element {
  return (
    <div class="logo" aria-hidden="true">
      <svg viewBox={VIEW} aria-hidden="true">
        <g class="logo-bunting">
          <Bunting />
          <g transform="scale(-1 1)">
            <Bunting />
          </g>
        </g>
        <Outline color="#64aedb" width={58} drop={9} />
        <Outline color={paint.paper} width={58} drop={2} />
        <Marquee />
        <Star at="204 22" size={14} color={paint.sun} />
      </svg>
      {LETTERS.map(({ d, place, color, shade }, index) => (
        <svg key={place} class="logo-letter" viewBox={VIEW} style={{ '--turn': index }} aria-hidden="true">
          <g transform={place}>
            <g transform="translate(0 4)">
              <Line d={d} color={shade} width={19} />
            </g>
            <Line d={d} color={color} width={19} />
          </g>
        </svg>
      ))}
    </div>
  );
}
