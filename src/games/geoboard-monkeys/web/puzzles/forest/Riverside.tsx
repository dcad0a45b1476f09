import './forest.css';
import type { JSX } from 'preact';
import { clump, Layer, Line, scatter, times } from '../../art/draw.tsx';

/** A row of trees right across the picture, with its undergrowth down to the river. */
function Wood({ y, size, fill, light }: { y: number; size: number; fill: string; light: string }): JSX.Element {
  const trees = times(Math.ceil(1100 / size) + 1, (index) => ({
    x: Math.round(index * size * 1.5),
    top: Math.round(y - size * (1 + scatter(index + y) * 1.3)),
  }));
  const crowns = trees.map(({ x, top }) => `M${x} ${top}${clump(size, size * 0.62, 9, x)}`).join('');
  const bushes = trees.map(({ x }) => `M${x} ${y + 40}${clump(size, size * 0.5, 8, x)}`).join('');
  return (
    <>
      <Line d={trees.map(({ x, top }) => `M${x} ${top}V600`).join('')} color={fill} width={size / 5} />
      <path d={crowns + bushes} fill={light} />
      <path d={`${crowns}${bushes}M0 ${y + 40}H1610V620H0z`} fill={fill} transform="translate(-5 9)" />
    </>
  );
}

const shore = (y: number): string => `M0 ${y}q200-26 400 0t400 0 400 0 400 0V800H0z`;

const RIPPLES = times(14, (index) => `M${index * 118} ${610 + ((index * 37) % 70)}q14 8 28 0t28 0`).join('');

/** Misty woods, the river and its near bank. Nothing in it moves. */
export function Riverside(): JSX.Element {
  return (
    <div class="sp-riverside">
      <Layer box="0 0 1600 800" fit="xMidYMax slice">
        <path
          d="M60 210q4-30 44-26 12-40 60-22 40-10 46 26 36-2 42 22zM1340 190q4-24 36-22 14-34 52-14 40-4 42 36z"
          fill="#fffc"
        />
        <path d="M0 330q150-150 330-60t340-30 400 20 530-40v400H0z" fill="#c4e8dc" />
        <Wood y={420} size={84} fill="#a6dab8" light="#c6ebc2" />
        <Wood y={510} size={58} fill="#79c495" light="#a3dc98" />
        <path d={shore(574)} fill="#f3e6b4" />
        <path d={shore(586)} fill="#7fd6e6" />
        <Line d={RIPPLES} color="#d5f6f8" width={5} />
        <path d={shore(702)} fill="#f3e6b4" />
        <path d={shore(716)} fill="#7cc96c" />
        <path d={shore(770)} fill="#5fb862" />
      </Layer>
    </div>
  );
}
