import { padEnd, padStart } from '../../../terminal/layout.ts';
import type { Ink, Paint } from '../../../terminal/style.ts';
import { BOARD_SIZE, hasPoint, type Point, trees } from '../rules/board.ts';

// Trees are four columns and two rows apart, which looks square. A Braille cell is 2 × 4 dots, so that is 8 × 8 dots.
const ACROSS = 4;
const DOWN = 2;
const DOTS = 8;
const TOP = BOARD_SIZE - 1;
const WIDTH = TOP * ACROSS + 2;
const BRAILLE = 0x2800;
const DOT_BITS = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];

export const FOREST_WIDTH: number = WIDTH + 3;

export interface Scene {
  pinned: readonly Point[];
  outline: readonly Point[];
  ink: Ink;
}

/** The dots of a closed outline, as Braille bits for each cell. */
function trace(outline: readonly Point[]): Map<number, number> {
  const cells = new Map<number, number>();
  for (const [index, from] of outline.entries()) {
    const to = outline[(index + 1) % outline.length] as Point;
    const steps = DOTS * Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
    for (let step = 0; step < steps; step++) {
      const x = Math.round(DOTS * (from.x + ((to.x - from.x) * step) / steps)) + 1;
      const y = Math.round(DOTS * (TOP - from.y - ((to.y - from.y) * step) / steps)) + 2;
      const cell = (y >> 2) * WIDTH + (x >> 1);
      cells.set(cell, (cells.get(cell) ?? 0) | (DOT_BITS[(y % 4) * 2 + (x % 2)] as number));
    }
  }
  return cells;
}

/** The trees with their axes, the monkeys, and the forcefield through them. */
export function drawForest(paint: Paint, { pinned, outline, ink }: Scene): string[] {
  const cells = Array<string>(WIDTH * (TOP * DOWN + 1)).fill(' ');
  const cellOf = ({ x, y }: Point): number => (TOP - y) * DOWN * WIDTH + x * ACROSS;
  const tree = paint.green('▲');
  for (const point of trees) cells[cellOf(point)] = tree;
  for (const [cell, bits] of trace(outline)) cells[cell] = ink(String.fromCharCode(BRAILLE + bits));
  for (const point of [...outline, ...pinned])
    cells.splice(cellOf(point), 2, hasPoint(pinned, point) ? '📌' : '🐵', '');
  const rows = Array.from({ length: TOP * DOWN + 1 }, (_, row) => {
    const axis = padStart(row % DOWN === 0 ? `${TOP - row / DOWN}` : '', 2);
    return `${paint.dim(axis)} ${cells.slice(row * WIDTH, (row + 1) * WIDTH).join('')}`;
  });
  const axis = Array.from({ length: BOARD_SIZE }, (_, x) => padEnd(`${x}`, ACROSS)).join('');
  return [...rows, paint.dim(`   ${axis.trimEnd()}`)];
}
