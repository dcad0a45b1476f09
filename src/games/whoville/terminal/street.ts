import { center, table } from '../../../terminal/layout.ts';
import type { Ink, Paint } from '../../../terminal/style.ts';

const LOT = 11;

export interface Lot {
  /** What shows in the house: at most four columns. */
  inside: string;
  ink: Ink;
  /** Rows under the house. */
  below: readonly string[];
}

/** Whoville's houses side by side, each with its number in its roof. */
export function drawStreet(lots: readonly Lot[]): string[] {
  const columns = lots.map(({ inside, ink, below }, index) => [
    ink('╱╲'),
    `${ink('╱')}${center(`${index + 1}`, 2)}${ink('╲')}`,
    ink('╱────╲'),
    `${ink('│')}${center(inside, 4)}${ink('│')}`,
    ink('┴────┴'),
    ...below,
  ]);
  return (columns[0] ?? []).map((_, row) => ` ${columns.map((column) => center(column[row] ?? '', LOT)).join('')}`);
}

/** What can be typed now, each beside what it does. */
export function drawMenu(paint: Paint, rows: readonly (readonly string[])[]): string[] {
  return table(
    rows.map(([typed = '', about = '']) => [paint.cyan(typed), paint.dim(about)]),
    'll',
  );
}
