import './holder.css';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Flat } from '../../../../web/ui/Flat.tsx';
import type { Look, Sack, Thing } from '../../puzzles/sack.ts';
import { CREAM, GOLD, INK, PLUM, RED, ROSE, SNOW, TEAL, WHITE, WOOD } from '../art/colors.ts';
import { footprint } from '../art/props.tsx';
import { Art, At, Dot, Form, Line, scatter, times } from '../art/shapes.tsx';
import { HUB, LANES, onWheel, SACK, SACK_BOX, type Spot, sliceOf, spotsOf, thingsOf } from './spots.ts';
import { GROUNDS, pictures } from './things.tsx';

export interface HolderProps {
  look: Look;
  things: readonly Thing[];
  /** Presents first, to be counted. */
  isSorted?: boolean;
  /** Things that are only an outline: taken out, or still to be painted. */
  faint?: readonly number[];
  /** The things that the child has counted, in order. */
  counted?: readonly number[];
  /** Rules a wheel off in groups of so many slices. */
  groupsOf?: number;
}

/** The sack's side is cut away. */
const OPENING = 'M200 198c70 0 124 4 148 26s24 124-2 144-266 20-292 0-26-122-2-144 76-26 148-26z';

const BOX = '-10 100 420 320';

const cloth = (
  <Flat box={BOX}>
    <Dot x={200} y={130} r={86} ry={13} fill="#6b4326" />
    <Form d={SACK} tone={WOOD} depth={10}>
      <Line
        d="M158 144l12 18m30-16v16m42-18-12 18M168 176l-22 14m86-14 22 14M28 370l14 12m330-12-14 12"
        color={WOOD[1]}
      />
    </Form>
    <Form d={OPENING} tone={[CREAM, '#f0d6ab']} depth={-7} />
    <path d={OPENING} fill="none" stroke="#7a4c28" stroke-width="9" stroke-dasharray="2.5 15" stroke-linecap="butt" />
    <Line d="M148 169q52 12 104 0m-6 2c34-34 56 0 0 0q24 4 36 20" color={TEAL[0]} width={8} />
  </Flat>
);

const stand = (
  <Flat box="0 0 400 420">
    <path d={`M${HUB.x} ${HUB.y}l96 148H${HUB.x - 96}z`} fill={WOOD[1]} />
    <Dot {...HUB} r={HUB.size + 13} fill={RED[1]} />
    {times(20, (bulb) => (
      <Dot key={bulb} {...onWheel(bulb / 20, HUB.size + 7)} r={3.6} fill={GOLD[0]} />
    ))}
  </Flat>
);

const lanes = (
  <Flat box={BOX}>
    <Form d="M0 398V250C0 170 90 160 200 160s200 10 200 90v148z" tone={SNOW} />
    {(['present', 'sock'] as const).map((thing) => (
      <At key={thing} x={LANES[thing]} y={186}>
        <path d="M-86 196V66Q-86 36-40 28h80q46 8 46 38v130q-86 18-172 0" fill={GROUNDS[thing]} />
        <path d="M-42 44V-8L0-40 42-8v52z" fill={thing === 'present' ? ROSE[0] : TEAL[0]} />
        <Line d="M-52-4 0-44 52-4" color={PLUM[0]} width={13} />
        <Line d="M-52-10 0-50 52-10" color={WHITE} width={9} />
        <path d="M-29 44V10c0-38 58-38 58 0v34z" fill={CREAM} />
        <At y={14} size={1.15}>
          {pictures[thing]}
        </At>
      </At>
    ))}
  </Flat>
);

const print = (
  <g style={{ color: '#3b3f8f' }}>
    <At size={1.5}>{footprint}</At>
  </g>
);

/** Placed by a style, so that it slides when the sack is sorted. */
export const placed = ({ x, y, size }: Spot, turn = 0): string =>
  `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${size})`;

function drawThings({ look, things, isSorted, faint, counted }: HolderProps): JSX.Element {
  return (
    <>
      {spotsOf(look, things, isSorted).map((spot, index) => {
        const place = (counted?.indexOf(index) ?? -1) + 1;
        const lean = look === 'wheel' || isSorted ? 0 : scatter(index, 3) * 20 - 10;
        return (
          <g key={index} class="odds-thing" data-thing={index} style={{ transform: placed(spot) }}>
            <rect x="-22" y="-22" width="44" height="44" fill="transparent" />
            <g class={faint?.includes(index) ? 'odds-faint' : undefined} transform={`rotate(${lean})`}>
              {look === 'footprints' ? print : pictures[things[index] as Thing]}
            </g>
            {place > 0 && (
              <g class="odds-counted">
                <circle cx="9" cy="9" r="12.5" fill={INK} stroke={WHITE} stroke-width="2" />
                <text x="9" y="15" fill={WHITE}>
                  {place}
                </text>
              </g>
            )}
          </g>
        );
      })}
    </>
  );
}

/** The board is drawn again for every draw, and the things seldom change. */
const Things = (props: HolderProps): JSX.Element => useMemo(() => drawThings(props), [JSON.stringify(props)]);

function Wheel({ turns, ...props }: HolderProps & { turns: number }): JSX.Element {
  const { things, groupsOf } = props;
  const spokeAt = (group: number): string => {
    const { x, y } = onWheel((group * (groupsOf ?? 0)) / things.length, HUB.size + 12);
    return `M${HUB.x} ${HUB.y}L${x} ${y}`;
  };
  return (
    <>
      {stand}
      <g class="odds-wheel" style={{ transform: `rotate(${turns}turn)`, transformOrigin: `${HUB.x}px ${HUB.y}px` }}>
        {times(things.length, (index) => (
          <path
            key={index}
            data-thing={index}
            d={sliceOf(index, things.length)}
            fill={GROUNDS[things[index] as Thing]}
            stroke="#6d5a86"
            stroke-width="2"
          />
        ))}
        {groupsOf && <Line d={times(things.length / groupsOf, spokeAt).join('')} color={INK} width={7} />}
        <Things {...props} />
      </g>
      <circle cx={HUB.x} cy={HUB.y} r="15" fill={GOLD[0]} stroke={RED[1]} stroke-width="5" />
      <path d={`M${HUB.x - 13} 94h26l-13 30z`} fill={INK} stroke={WHITE} stroke-width="3" />
    </>
  );
}

/** A sack, a wheel or two lanes of footprints, with every thing in sight. `turns` is how far a wheel has spun. */
export function Holder({ turns = 0, ...props }: HolderProps & { turns?: number }): JSX.Element {
  if (props.look === 'wheel') return <Wheel {...props} turns={turns} />;
  return (
    <g class={`odds-${props.look}`}>
      {props.look === 'sack' ? cloth : lanes}
      <Things {...props} />
    </g>
  );
}

export function SackArt({ sack, isSorted }: { sack: Sack; isSorted?: boolean }): JSX.Element {
  return (
    <Art box={SACK_BOX} class="odds-sack-art">
      <Holder look="sack" things={thingsOf(sack)} isSorted={isSorted} />
    </Art>
  );
}
