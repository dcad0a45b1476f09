// The parts of the figures for the wall and for paper.
import type { ComponentChildren, JSX } from 'preact';
import { type Look, type Sack, shareOf, type Thing, totalOf } from '../../puzzles/sack.ts';
import { INK, WHITE } from '../art/colors.ts';
import { footprint } from '../art/props.tsx';
import { At, Line, type Place, times } from '../art/shapes.tsx';
import { HUB, LANES, SACK, sliceOf, spotsOf } from './spots.ts';
import { inkPictures } from './things.tsx';

const SHADE = '#b9b9c6';
const OUTLINE = { stroke: INK, 'stroke-width': 4 };

/** A figure is 640 wide, and 300 tall or as much more as its marks need. */
export function Sheet({
  label,
  height = 300,
  children,
}: {
  label: string;
  height?: number;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <svg
      viewBox={`0 0 640 ${height}`}
      role="img"
      aria-label={label}
      fill={INK}
      style={{ color: INK }}
      font-family="Fredoka, sans-serif"
      font-size="38"
      font-weight="600"
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      <rect width="640" height={height} fill={WHITE} />
      {children}
    </svg>
  );
}

interface HolderProps extends Place {
  look: Look;
  things: readonly Thing[];
  /** A wheel with no pictures, to be shaded. */
  isBlank?: boolean;
}

/** A sack, a wheel or the footprints, centered on its place and 400 wide before it is sized. */
export function InkHolder({ look, things, isBlank, ...place }: HolderProps): JSX.Element {
  return (
    <At {...place}>
      <At
        x={look === 'wheel' ? -HUB.x * 1.3 : -200}
        y={look === 'wheel' ? -HUB.y * 1.3 : -264}
        size={look === 'wheel' ? 1.3 : 1}
      >
        {look === 'sack' && <path d={`${SACK}M150 170q50 12 100 0`} fill="none" {...OUTLINE} />}
        {look === 'wheel' &&
          times(things.length, (index) => (
            <path
              key={index}
              d={sliceOf(index, things.length)}
              fill={isBlank && things[index] === 'present' ? SHADE : WHITE}
              stroke={INK}
              stroke-width="2.5"
            />
          ))}
        {look === 'footprints' &&
          (['present', 'sock'] as const).map((thing) => (
            <At key={thing} x={LANES[thing]} y={176}>
              <path d="M-86 220V62l86-26 86 26v158z" fill="none" {...OUTLINE} />
              <At size={1.6}>{inkPictures[thing]}</At>
            </At>
          ))}
        {!isBlank &&
          spotsOf(look, things).map((spot, index) => (
            <At key={`${spot.x} ${spot.y}`} {...spot}>
              {look === 'footprints' ? <At size={1.5}>{footprint}</At> : inkPictures[things[index] as Thing]}
            </At>
          ))}
      </At>
    </At>
  );
}

/** A sack's things in a row, with the presents shaded. */
export function InkRow({
  sack,
  x = 20,
  y,
  width = 600,
}: {
  sack: Sack;
  x?: number;
  y: number;
  width?: number;
}): JSX.Element {
  const total = totalOf(sack);
  return (
    <At x={x} y={y}>
      <rect width={width * shareOf(sack)} height="30" fill={SHADE} />
      <Line
        d={`M0 0h${width}v30H0z${times(total, (cell) => `M${(width * cell) / total} 0v30`).join('')}`}
        color={INK}
        width={2.5}
      />
    </At>
  );
}

/** A box to write a number in, centered on its place. */
export function InkBox({ text = '', ...place }: Place & { text?: string }): JSX.Element {
  return (
    <At {...place}>
      <rect x="-75" y="-40" width="150" height="80" rx="12" fill={WHITE} {...OUTLINE} />
      <text y="19" font-size={Math.min(56, 240 / Math.max(1, text.length))} text-anchor="middle">
        {text}
      </text>
    </At>
  );
}

/** A ring to tick, which is filled if it was picked. */
export function InkTick({ isPicked, ...place }: Place & { isPicked: boolean }): JSX.Element {
  return (
    <At {...place}>
      <circle r="18" fill={isPicked ? INK : WHITE} {...OUTLINE} />
      {isPicked && <Line d="m-9 0 7 8 11-15" color={WHITE} width={5} />}
    </At>
  );
}

export function InkChoices<Word extends string>({
  words,
  names,
  picked,
}: {
  words: readonly Word[];
  names: Record<Word, string>;
  picked: Word | undefined;
}): JSX.Element {
  return (
    <>
      {words.map((word, index) => (
        <At key={word} x={322} y={40 + index * 55}>
          <InkTick isPicked={word === picked} />
          <text x="28" y="12" font-size="34" font-weight={word === picked ? 650 : 450}>
            {names[word]}
          </text>
        </At>
      ))}
    </>
  );
}
