import type { Format } from './format.ts';

/** A change, such as +2, 0 or −1, with a true minus sign. */
export function signed(format: Format, value: number): string {
  return value < 0 ? `−${format.number(-value)}` : `${value ? '+' : ''}${format.number(value)}`;
}
