// Where things lie in a picture that is 400 wide and tall. The top is left for the thief.
import { type Look, type Sack, type Thing, totalOf } from '../../puzzles/sack.ts';
import { scatter, times } from '../art/shapes.tsx';

export interface Spot {
  x: number;
  y: number;
  size: number;
}

export const SACK: string =
  'M112 128q22 14 44 4 22 14 44 2 22 12 44-2 22 10 44-4-6 28-38 42C340 178 392 232 390 312q-2 38-16 56l20 26q-24 6-42-6c-80 14-224 14-304 0q-18 12-42 6l20-26q-14-18-16-56C8 232 60 178 150 170q-32-14-38-42z';
/** The part of the picture that a sack fills. */
export const SACK_BOX: string = '0 116 400 284';
export const HUB: Spot = { x: 250, y: 250, size: 136 };
/** The middle of the lane of footprints that leads to each thing. */
export const LANES: Record<Thing, number> = { present: 108, sock: 292 };

/** More than these are too many to count in a jumble. */
const MOST_JUMBLED = 12;
const THING = 44;

export const inOrder = ({ presents, socks }: Sack): Thing[] => [
  ...times<Thing>(presents, () => 'present'),
  ...times<Thing>(socks, () => 'sock'),
];

/** A sack's things, jumbled the same way on every visit. */
export function thingsOf(sack: Sack): Thing[] {
  if (totalOf(sack) > MOST_JUMBLED) return inOrder(sack);
  return inOrder(sack)
    .map((thing, index) => ({ thing, place: scatter(index, sack.socks) }))
    .sort((a, b) => a.place - b.place)
    .map(({ thing }) => thing);
}

export const indexesOf = (things: readonly Thing[], kind: Thing): number[] =>
  things.flatMap((thing, index) => (thing === kind ? index : []));

/** Rows that are centered on x, y, and as large as the room allows. */
function gridOf(count: number, middle: Spot, width: number, height: number): Spot[] {
  const cellOf = (rows: number): number => Math.min(width / Math.ceil(count / rows), height / rows, middle.size);
  const rows = [1, 2, 3, 4, 5].reduce((best, each) => (cellOf(each) > cellOf(best) ? each : best));
  const [across, cell] = [Math.ceil(count / rows), cellOf(rows)];
  return times(count, (index) => ({
    x: middle.x + ((index % across) - (across - 1) / 2) * cell,
    y: middle.y + (Math.floor(index / across) - (rows - 1) / 2) * cell,
    size: cell / THING,
  }));
}

/** A point of the wheel, so many turns from the top. */
export function onWheel(turns: number, radius: number): { x: number; y: number } {
  return { x: HUB.x + radius * Math.sin(turns * 2 * Math.PI), y: HUB.y - radius * Math.cos(turns * 2 * Math.PI) };
}

export function sliceOf(index: number, count: number): string {
  const [from, to] = [onWheel(index / count, HUB.size), onWheel((index + 1) / count, HUB.size)];
  return `M${HUB.x} ${HUB.y}L${from.x} ${from.y}A${HUB.size} ${HUB.size} 0 0 1 ${to.x} ${to.y}z`;
}

export function spotsOf(look: Look, things: readonly Thing[], isSorted = false): Spot[] {
  const count = things.length;
  if (look === 'wheel') {
    const size = Math.min(1.4, 0.16 + 8.6 / count);
    return times(count, (index) => ({ ...onWheel((index + 0.5) / count, HUB.size - 8 - 28 * size), size }));
  }
  const [presents, socks] = [indexesOf(things, 'present'), indexesOf(things, 'sock')];
  const laneOf = (kind: Thing, { length }: number[]): Spot[] =>
    gridOf(length, { x: LANES[kind], y: 312, size: 60 }, 160, 152);
  const spots =
    look === 'footprints'
      ? [...laneOf('present', presents), ...laneOf('sock', socks)]
      : gridOf(count, { x: 200, y: 294, size: 80 }, 296, 152);
  const order = [...presents, ...socks];
  return isSorted || look === 'footprints' ? times(count, (index) => spots[order.indexOf(index)] as Spot) : spots;
}
