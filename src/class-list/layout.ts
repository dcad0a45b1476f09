import { countGivenNames } from './given-names.ts';
import { findHeader, type Heading, isName, type Meaning, readHeading } from './headings.ts';
import { isEmail, isListItem, isNote, withoutExtras } from './rows.ts';
import type { Table } from './table.ts';

/** How a table is read: what each column means, and how many rows at the top are titles and headings. */
export interface Layout {
  meanings: (Meaning | undefined)[];
  headerRows: number;
}

/** What the table leaves open. With `name-order` there is a likely reading; with the others there is none. */
type Doubt = 'name-order' | 'which-names' | 'no-names';

export interface Guess {
  layout: Layout;
  doubt?: Doubt;
}

const widthOf = (rows: Table): number => rows.reduce((widest, row) => Math.max(widest, row.length), 0);
const valuesOf = (rows: Table, column: number): string[] => rows.flatMap((row) => row[column] || []);
const mostly = (values: string[], test: (value: string) => boolean): boolean =>
  values.filter(test).length > values.length / 2;

function fromHeadings(rows: Table, headerRow: number): Guess {
  const body = rows.slice(headerRow + 1);
  const headed = (rows[headerRow] ?? []).flatMap((cell, column) => {
    const heading = readHeading(cell);
    const values = heading ? valuesOf(body, column) : [];
    const usable = values.length > 0 && !mostly(values, isEmail);
    return heading && (usable || body.length === 0) ? [{ ...heading, column, values }] : [];
  });
  const ranked = (meaning: Heading['meaning']) =>
    headed.filter((heading) => heading.meaning === meaning).sort((a, b) => a.rank - b.rank);
  const meanings: Layout['meanings'] = Array.from({ length: widthOf(rows) }, () => undefined);
  let doubt: Doubt | undefined;

  function use(found: Heading['meaning'], as: Meaning): void {
    const [best, next] = ranked(found);
    if (!best) return;
    meanings[best.column] = as;
    if (isName(as) && next?.rank === best.rank && String(next.values) !== String(best.values)) doubt = 'which-names';
  }

  const [[first], [last], [name], [reversed]] = [ranked('first'), ranked('last'), ranked('name'), ranked('reversed')];
  // Beside "Surname", a column called "Name" or "Nombre" holds first names, unless it repeats the surname.
  const nameIsFirst = name && last && !name.values.every((value, row) => value.includes(last.values[row] ?? ''));
  if (last && (first || nameIsFirst)) {
    use(first && !(nameIsFirst && first.rank > 0) ? 'first' : 'name', 'first');
    use('last', 'last');
    use('second-last', 'last');
  } else if (first?.rank === 0 && name && !mostly(name.values, (value) => value.includes(' '))) {
    use('first', 'first');
    use('name', 'last');
  } else if (name) use('name', 'name');
  else if (reversed) use('reversed', 'reversed');
  else if (first) use('first', 'first');
  else {
    use('last', 'last');
    doubt = 'no-names';
  }
  for (const meaning of ['id', 'role', 'status'] as const) use(meaning, meaning);
  return { layout: { meanings, headerRows: headerRow + 1 }, doubt };
}

const looksLikeName = (value: string): boolean => /\p{L}{2}|\p{Lo}/u.test(value) && !/\d\S*$|\S@/.test(value);

/** All different, and longer than a mark or a place in the register. */
function looksLikeIds(values: string[]): boolean {
  return new Set(values).size === values.length && values.every((value) => /^[a-z]{0,3}-?\d{4,}[a-z]?$/i.test(value));
}

function fromValues(rows: Table, delimiter: string | undefined): Guess {
  const width = widthOf(rows);
  // Whatever stands above the first item of a numbered or bulleted list is its title.
  const titles = mostly(valuesOf(rows, 0), isListItem)
    ? rows.findIndex((row) => isListItem(row[0] ?? ''))
    : rows.findIndex((row) => row.filter(Boolean).length > 1 || !isNote(row.join('')));
  const top = Math.max(titles, 0);
  const columns = Array.from({ length: width }, (_, column) => column);
  const id = columns.find((column) => {
    const values = valuesOf(rows.slice(top + 1), column);
    return values.length > 0 && looksLikeIds(values);
  });
  const topRow = rows[top] ?? [];
  // Headings that we cannot read still show: as one that we know, or as a word above the IDs.
  const headed = topRow.some((cell) => readHeading(cell)) || (id !== undefined && /^\D+$/.test(topRow[id] ?? ''));
  const headerRows = top + (headed && !topRow.some(isEmail) ? 1 : 0);
  const body = rows.slice(headerRows);
  const names = columns.filter((column) => {
    const values = valuesOf(body, column);
    const varies = values.length < 3 || new Set(values).size > Math.min(2, values.length / 2);
    return values.length > body.length / 2 && varies && mostly(values, looksLikeName);
  });

  const meanings: Layout['meanings'] = columns.map((column) => (column === id ? 'id' : undefined));
  const layout = { meanings, headerRows };
  const [left, right] = body.every((row) => !row.slice(1).some(Boolean)) ? [0] : names;
  if (left === undefined) return { layout, doubt: 'no-names' };
  meanings[left] = 'name';
  if (right === undefined) return { layout };
  const [lefts, rights] = [valuesOf(body, left).map(withoutExtras), valuesOf(body, right).map(withoutExtras)];
  const leftIsWhole = lefts.every((value) => value.includes(' '));
  if (names.length > 2 || headerRows > top || leftIsWhole) return { layout, doubt: 'which-names' };
  // With nothing else to go by, people write "Last, First", and lay cells out as "First Last".
  const lean = countGivenNames(rights) - countGivenNames(lefts);
  const lastIsLeft = lean === 0 ? delimiter === ',' && left === 0 : lean > 0;
  [meanings[left], meanings[right]] = lastIsLeft ? ['last', 'first'] : ['first', 'last'];
  return { layout, doubt: 'name-order' };
}

/** Works out what the columns mean, from their headings or else from what is in them. */
export function guessLayout(rows: Table, delimiter?: string): Guess {
  const header = findHeader(rows);
  if (!header) return fromValues(rows, delimiter);
  // A lone "Students" above several columns is their title.
  const below = rows.slice(header.row + 1);
  const [headings = [], top = []] = rows.slice(header.row);
  const isOverTheNames = !headings[0] && top.every((cell, column) => looksLikeName(cell) === Boolean(headings[column]));
  const isTitle = headings.filter(Boolean).length === 1 && top.filter(Boolean).length > 1 && !isOverTheNames;
  if (!isTitle) return fromHeadings(rows, header.row);
  const { layout, doubt } = fromValues(below, delimiter);
  return { layout: { ...layout, headerRows: layout.headerRows + header.row + 1 }, doubt };
}
