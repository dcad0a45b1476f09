import { countGivenNames } from './given-names.ts';
import { withoutExtras } from './rows.ts';
import type { Table } from './table.ts';

const isFullName = (text: string): boolean => /^\D*\p{L}{2} \p{L}{2}\D*$/u.test(text);

/** Three full names or more on a line cannot be one pupil's. */
function withManyParted([line = '']: string[]): Table {
  const names = line.split(/ ?, ?/).filter(Boolean);
  return (names.length > 2 && names.every(isFullName) ? names : [line]).map((name) => [name]);
}

/** The two halves of a line such as `Ana Reyes, Sam Okafor`, which has the shape of `García López, José Luis`. */
function halvesOf(line: string): [string, string] | undefined {
  const [left = '', right = '', more] = withoutExtras(line).split(/ ?, ?/);
  const isFirstNames = countGivenNames(right.split(' ').slice(1)) > 0;
  return more === undefined && isFullName(left) && isFullName(right) && !isFirstNames ? [left, right] : undefined;
}

/**
 * Parts the lines that hold several pupils, unless other lines show that the list is written `Last, First`.
 * `doubt` is the first line that could be either, however it was read.
 */
export function withPairsParted(written: Table): { rows: Table; doubt?: string } {
  const lines = written.flatMap(withManyParted);
  const withComma = lines.flat().filter((line) => withoutExtras(line).includes(','));
  if (withComma.filter(halvesOf).length <= withComma.length / 2) return { rows: lines };
  const rows = lines.flatMap(([line = '']) => {
    const halves = halvesOf(line);
    return (halves && countGivenNames(halves.slice(0, 1)) > 0 ? halves : [line]).map((name) => [name]);
  });
  return { rows, doubt: withComma.find(halvesOf) };
}
