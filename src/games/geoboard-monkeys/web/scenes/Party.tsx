import type { JSX } from 'preact';
import { Bananas, bunch } from '../art/Bananas.tsx';
import { At, clump, Layer, Line, scatter, times } from '../art/draw.tsx';
import { Eagle } from '../art/Eagle.tsx';
import { Glow, sparkle } from '../art/glow.tsx';
import { Monkey } from '../art/Monkey.tsx';
import { lookOf } from '../board/feelings.ts';
import { Actor } from './Actor.tsx';

const OCTAGON = 'M330 180h340l270 270v300L780 910H220L60 750V450z';

const forcefield = (
  <>
    <path d={OCTAGON} fill="#6a3fe0d0" />
    <Line d="M344 214h312l250 250v272L766 876H234L94 736V464z" color="#d79cff77" width={56} />
    <Glow d={OCTAGON} />
  </>
);

const bush = <path d={`M500 980${clump(540, 110, 19)}`} fill="#1f7a52" />;

const bananaHeap = (
  <>
    <path d="M130 930 500 500l370 430z" fill="#d98c10" />
    {times(6, (row) =>
      times(row + 2, (index) => (
        <At
          key={`${row} ${index}`}
          x={445 - row * 55 + index * 110}
          y={560 + row * 70}
          size={1.7}
          turn={scatter(row * 9 + index) * 70 - 45}
        >
          {bunch}
        </At>
      )),
    )}
  </>
);

const feast = (
  <Layer box="0 0 1000 1000">
    {forcefield}
    {bush}
    {bananaHeap}
  </Layer>
);

/** From the top of the heap downward. */
const SEATS: readonly (readonly [x: number, y: number, size: number])[] = [
  [50, 41, 28],
  [30, 54, 21],
  [70, 54, 21],
  [17, 70, 21],
  [83, 70, 21],
  [40, 71, 20],
  [60, 71, 20],
  [8, 87, 21],
  [92, 87, 21],
  [29, 89, 21],
  [71, 89, 21],
  [50, 90, 21],
];

/** Every monkey that is left dances on the bananas, inside one great forcefield. */
export function Party({ monkeys }: { monkeys: number }): JSX.Element {
  return (
    <>
      <Actor x={81} y={10} size={16}>
        <Eagle mood="puzzled" />
      </Actor>
      {feast}
      {SEATS.slice(0, monkeys).map(([x, y, size], seat) => (
        <Actor key={seat} x={x} y={y} size={size}>
          <Monkey {...(seat % 4 === 3 ? { pose: 'snack', mood: 'joy', seat } : lookOf('glad', seat))} />
        </Actor>
      ))}
      {times(9, (index) => (
        <Actor key={index} x={6 + index * 10} y={8 + scatter(index) * 26} size={index % 2 ? 12 : 8} class="gm-tossed">
          {index % 2 ? sparkle : <Bananas />}
        </Actor>
      ))}
    </>
  );
}
