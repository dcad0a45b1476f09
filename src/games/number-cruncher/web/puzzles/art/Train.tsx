import type { JSX } from 'preact';
import { berry, CREAM, Cut, Dot, gold, Line, orange, STAR, steel, teal, times } from '../../art/paper.tsx';
import { ear, faces, jaw, skull } from '../../art/robot-head.tsx';
import { Wheel } from '../../art/Wheel.tsx';
import { Flatbed } from './Flatbed.tsx';
import { loads } from './loads.tsx';

/** The room for one wagon, and for the towers at the viaduct's ends. */
const BAY = 92;
const STOREY = 116;
const TOWER = 22;
const SKY = 140;
const FOOT = 52;
const PAINTS = [teal, orange, steel, gold, berry];

const engine = (
  <>
    <Line d="M-30-92h0m10-14h6m14-16h10" color="#fff" width={15} />
    <g transform="translate(-20 -116) scale(.19)">
      {jaw}
      {skull}
      {faces.ready}
      {ear}
    </g>
    <Cut d="m-36-52-5-26h22l-5 26z" paint={steel} lit={[5, 0]} />
    <Line d="M-41-78h22" color={berry.base} width={7} />
    <Dot x={-49} y={-39} r={6} fill={gold.base} />
    <Cut d="M-31-56H4v35h-35a17 17 0 0 1 0-35z" paint={teal} lit={[0, -7]} />
    <Line d="M-26-54v30m15-30v30" color={gold.base} width={3.5} />
    <Cut d="M-2-60h46v40H-2z" paint={berry} lit={[5, -4]} />
    <Line d="M-3-60h48" color={gold.base} width={5} />
    <path d={STAR} transform="translate(22 -41) scale(.65)" fill={gold.base} />
    <Cut d="M-44-20h12V-2h-25z" paint={orange} lit={[0, -4]} />
    <Line d="M-42-20h88" color={steel.base} width={7} />
    <Wheel x={-22} ground={0} radius={10} />
    <Wheel x={2} ground={0} radius={10} />
    <Wheel x={29} ground={0} radius={14} />
  </>
);

/** Where the next wagon will go. */
const ghost = (
  <g fill="#fff7" stroke={steel.base} stroke-width="2.5" stroke-dasharray="6 5">
    <rect x="-36" y="-62" width="72" height="48" rx="10" />
    <circle cx="-21" cy="-8" r="7.5" />
    <circle cx="21" cy="-8" r="7.5" />
    <path d={STAR} transform="translate(0 -38)" fill={gold.light} stroke={gold.shade} stroke-dasharray="none" />
  </g>
);

const sparkles = (
  <g class="np-sparkle" fill={gold.base} stroke="#fff" stroke-width="3" stroke-linejoin="round">
    {['-40 -84) scale(.6', '42 -74) scale(.75', '24 -102) scale(.45'].map((place) => (
      <path key={place} d={STAR} transform={`translate(${place})`} />
    ))}
  </g>
);

const arch = (x: number, top: number, height: number): string =>
  `M${x + 3} ${top + height}V${top + 42}q0-28 43-28t43 28V${top + height}z`;

/** A viaduct with a storey for each row of wagons. It grows with the train, which winds down it through its towers. */
function Viaduct({ across, rows }: { across: number; rows: number }): JSX.Element {
  const width = across * BAY;
  const ground = (rows - 1) * STOREY + FOOT;
  return (
    <>
      <rect x={-TOWER} width={width + 2 * TOWER} height={ground} fill="#e58a66" />
      {times(rows - 1, (row) => (
        <path
          d={times(across, (bay) => arch(bay * BAY, row * STOREY, STOREY)).join('')}
          fill="#fdf0d5"
          stroke="#c4694f"
          stroke-width="2"
        />
      ))}
      <path
        d={times(across * 2, (bay) => `M${bay * (BAY / 2) + 8} ${ground}v-18a1 1 0 0 1 30 0v18z`).join('')}
        fill="#66558a"
        stroke={CREAM}
        stroke-width="3"
      />
      {times(rows, (row) => (
        <>
          <Line d={`M${-TOWER} ${row * STOREY + 7}H${width + TOWER}`} color={CREAM} width={9} />
          <Line d={`M${-TOWER} ${row * STOREY + 1.5}H${width + TOWER}`} color={steel.shade} width={3} />
          {row > 0 &&
            [-TOWER / 2, width + TOWER / 2].map((x) => (
              <Line key={x} d={`M${x} ${row * STOREY - 72}v16`} color={gold.base} width={9} />
            ))}
        </>
      ))}
      <Line d={`M${width + 12} 0v-92`} color={steel.base} width={3} />
      <path d={`M${width + 11}-92l-30 9 30 10z`} fill={berry.base} />
      <Line d={`M${-TOWER - 2} ${ground}H${width + TOWER + 2}`} color="#3b8660" width={12} />
      {[-TOWER + 6, width + TOWER - 6].map((x) => (
        <g key={x} transform={`translate(${x} ${ground - 8})`}>
          <Line d="M-6 2h12M0-6h0" color="#55a872" width={22} />
          <Line d="M-7 0h0m9-9h0m6 12h0" color="#fff" width={5} />
        </g>
      ))}
    </>
  );
}

export function Train({ pieces, newest }: { pieces: readonly number[]; newest?: number }): JSX.Element {
  // The newest couples on at the back, where it has a clear rail to roll along.
  const wagons = [...pieces.filter((piece) => piece !== newest), ...pieces.filter((piece) => piece === newest)];
  const hasGhost = wagons.length < loads.length && newest === undefined;
  const bays = 1 + wagons.length + Number(hasGhost);
  const across = bays <= 3 ? Math.max(2, bays) : bays === 4 ? 2 : bays <= 9 ? 3 : 4;
  const rows = Math.ceil(bays / across);
  const placeOf = (bay: number): string =>
    `translate(${((bay % across) + 0.5) * BAY} ${Math.floor(bay / across) * STOREY})`;
  const edge = TOWER + 14;
  return (
    <svg
      class="np-train"
      viewBox={`${-edge} ${-SKY} ${across * BAY + 2 * edge} ${SKY + (rows - 1) * STOREY + FOOT + 10}`}
      aria-hidden="true"
    >
      <Viaduct across={across} rows={rows} />
      <g transform={placeOf(0)}>{engine}</g>
      {wagons.map((piece, index) => (
        <g key={piece} transform={placeOf(index + 1)}>
          <g
            class={piece === newest ? 'np-newest' : undefined}
            style={{ '--from': `${(across - ((index + 1) % across)) * BAY}px` }}
          >
            <g transform="translate(0 -24)">{loads[piece]}</g>
            <Flatbed width={84} paint={PAINTS[Math.floor(piece / 3) % PAINTS.length] ?? teal} />
          </g>
          {piece === newest && sparkles}
        </g>
      ))}
      {hasGhost && <g transform={placeOf(bays - 1)}>{ghost}</g>}
    </svg>
  );
}
