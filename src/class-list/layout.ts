import { findHeader, type Heading, type Meaning, readHeading } from './headings.ts';
import { SHOUTED_START } from './names.ts';
import type { Table } from './table.ts';
import { isNote, looksLikeIds, looksLikeName, MARKER, mostly, valuesOf, withoutExtras } from './values.ts';
import { countGivenNames, folded, HERE, PUPIL_ROLE } from './words.ts';

/** How a table is read: what each column means, how many rows stand above the pupils, and the headings, if any. */
export interface Layout {
  meanings: (Meaning | undefined)[];
  headerRows: number;
  headings: string[];
  /** With `name-order` there is a likely reading. With `which-names` there is none. */
  unclear?: 'name-order' | 'which-names';
}

/** A heading only proposes a column. Its values must bear it out. */
function fromHeadings(body: string[][], layout: Layout): void {
  const headed = layout.headings.flatMap((cell, at) => {
    const [heading, values] = [readHeading(cell), valuesOf(body, at)];
    if (heading?.meaning === 'name' && looksLikeIds(values)) heading.meaning = 'id';
    return heading && (values.some(withoutExtras) || body.length === 0) ? { ...heading, at, values } : [];
  });
  const order = (a: Heading, b: Heading): number => a.rank - b.rank || Number(b.saysPupil) - Number(a.saysPupil);
  const ranked = (meaning: Meaning) => headed.filter((each) => each.meaning === meaning).sort(order);
  const repeats = (whole: number, part: number): boolean =>
    mostly(body, (row) => folded(row[whole] ?? '').includes(folded(row[part] ?? '').replace(/,.*/, '')));
  function use(found: Meaning, as: Meaning = found): void {
    const [best, ...others] = ranked(found);
    if (!best) return;
    layout.meanings[best.at] = as;
    const differs = ({ at }: typeof best): boolean => body.length > 0 && !repeats(at, best.at) && !repeats(best.at, at);
    // "Name" or "First name" may be a parent's, where another column is called the pupil's.
    const owned = best.saysPupil || as.endsWith('last') ? [] : ranked('name').filter(({ saysPupil }) => saysPupil);
    const rivals = [...others.filter((other) => order(other, best) === 0), ...owned];
    if (rivals.some(differs)) layout.unclear = 'which-names';
  }
  const [[first], [last], [name], [year]] = [ranked('first'), ranked('last'), ranked('name'), ranked('year')];
  // Beside "Surname", a column called "Name" or "Nombre" holds first names, unless it repeats the surname.
  const nameIsFirst = name && last && !repeats(name.at, last.at);
  if (last && (first || nameIsFirst)) {
    use(first && !(nameIsFirst && first.rank >= 1) ? 'first' : 'name', 'first');
    use('last');
    use('second-last');
  } else if (first?.rank === 0 && name && !mostly(name.values, (value) => value.includes(' '))) {
    use('first');
    use('name', 'last');
  } else use(name ? 'name' : ranked('reversed')[0] ? 'reversed' : 'first');

  // A school's number is the same for all. A pupil may have several rows, so each name counts once.
  const people = [...new Map(body.map((row) => [String(row.filter((_, at) => layout.meanings[at])), row])).values()];
  const ids = ranked('id').filter(({ at }) => new Set(valuesOf(people, at)).size > valuesOf(people, at).length / 2);
  const id = ids.find(({ values }) => values.some((value, row) => value !== String(row + 1))) ?? ids[0];
  // Where no role is given, adults show by having no year group.
  const hasGaps = year && year.values.length < body.length && new Set(year.values).size <= Math.max(2, body.length / 4);
  const role = ranked('role')[0] ?? (hasGaps && year);
  for (const each of [id, role, ...ranked('status')]) if (each) layout.meanings[each.at] = each.meaning as Meaning;
}

/** Roles and statuses show by their own words. */
function meaningOf(values: string[]): Meaning | undefined {
  const words = [...new Set(values.map(folded))];
  if (words.length > Math.max(4, values.length / 4)) return undefined;
  if (words.some((word) => PUPIL_ROLE.test(word))) return 'role';
  return words.some((word) => HERE.test(word)) ? 'status' : undefined;
}

/** Without headings, titles end at the first numbered row, or else at the first that is filled like the lower ones. */
function topOf(rows: string[][]): Pick<Layout, 'headings' | 'headerRows'> {
  const filled = (row: string[] = []): number => row.slice(0, 3).filter(Boolean).length;
  const usual = filled(rows[Math.floor(rows.length * 0.75)]);
  const isItem = ([cell = '']: string[]): boolean => MARKER.test(cell);
  const isFirst = (row: string[]): boolean => filled(row) >= usual / 2 && row.some((cell) => !isNote(cell));
  const titles = Math.max(rows.findIndex(mostly(rows, isItem) ? isItem : isFirst), 0);
  // Headings that we cannot read still show: as one that we know, or as a word above the IDs.
  const [top = [], ...below] = rows.slice(titles);
  const isHeading = (cell: string, at: number): boolean =>
    /^[^\d@]+$/.test(cell) && (readHeading(cell) ? !meaningOf(valuesOf(rows, at)) : looksLikeIds(valuesOf(below, at)));
  const headings = usual > 1 && top.some(isHeading) ? top : [];
  return { headings, headerRows: titles + Math.sign(headings.length) };
}

function fromValues(body: string[][], layout: Layout, hasCommas: boolean): void {
  const columns = layout.meanings.map((_, at) => valuesOf(body, at));
  if (columns.some(looksLikeIds)) layout.meanings[columns.findIndex(looksLikeIds)] = 'id';
  const names = columns.filter((values) => {
    const varies = values.length < 3 || new Set(values).size > Math.min(2, values.length / 2);
    return values.length > body.length / 2 && varies && mostly(values, looksLikeName) && !meaningOf(values);
  });
  const [left = [], right, third] = columns.slice(1).some(([value]) => value) ? names : columns.slice(0, 1);
  const [leftAt, rightAt] = [columns.indexOf(left), columns.indexOf(right ?? [])];
  if (leftAt >= 0) layout.meanings[leftAt] = 'name';
  if (!right) return;
  const lead = countGivenNames(right.map(withoutExtras)) - countGivenNames(left.map(withoutExtras));
  const isWhole = (values: string[]): boolean => values.every((value) => withoutExtras(value).includes(' '));
  // With nothing else to go by, people write "Last, First", and lay cells out as "First Last".
  const lastIsLeft = lead === 0 ? hasCommas && leftAt === 0 : lead > 0;
  [layout.meanings[leftAt], layout.meanings[rightAt]] = lastIsLeft ? ['last', 'first'] : ['first', 'last'];
  if (Math.abs(lead) < 2) layout.unclear = 'name-order';
  // Spanish offices write both last names and then the first.
  if (third && countGivenNames(third) > 1 + 3 * countGivenNames([...left, ...right]) && !names[3] && !isWhole(third)) {
    Object.assign(layout.meanings, { [leftAt]: 'last', [rightAt]: 'second-last', [columns.indexOf(third)]: 'first' });
  } else if (third || layout.headings[0] || isWhole(lead > 1 ? right : left)) layout.unclear = 'which-names';
}

/** Whether full names without commas have the last name first, as `Reyes Ana` and `REYES Itzel` do. */
function isReversed(values: string[]): boolean {
  const names = values.map(withoutExtras).filter((name) => name.includes(' ') && !name.includes(','));
  const [starts, ends] = [countGivenNames(names), countGivenNames(names.map((name) => name.replace(/.* /, '')))];
  const isShouted = names.length > 1 && mostly(names, (name) => SHOUTED_START.test(name));
  return isShouted ? ends >= starts : ends > 1 && ends > 3 * starts;
}

/** Works out what the columns mean, from their headings and from what is in them. */
export function guessLayout({ rows, delimiter }: Table): Layout {
  const { headings = [], headerRows = 0 } = findHeader(rows) ?? {};
  // A lone "Students" above several columns is their title.
  const top = rows[headerRows] ?? [];
  const isOverTheNames = !headings[0] && top.every((cell, at) => looksLikeName(cell) === Boolean(headings[at]));
  const isHeaded = headings.filter(Boolean).length > (top.filter(Boolean).length > 1 && !isOverTheNames ? 1 : 0);
  const below = isHeaded ? { headings, headerRows: 0 } : topOf(rows.slice(headerRows));
  const meanings: Layout['meanings'] = Array(Math.max(...rows.map((row) => row.length))).fill(undefined);
  const layout = { meanings, headings: below.headings, headerRows: headerRows + below.headerRows };
  const body = rows.slice(layout.headerRows).filter((row) => String(row) !== String(headings));
  if (isHeaded) fromHeadings(body, layout);
  else fromValues(body, layout, delimiter === ',');
  for (const [at, meaning] of meanings.entries()) {
    const found = meaningOf(valuesOf(body, at));
    if (meaning === 'name' && isReversed(valuesOf(body, at))) meanings[at] = 'reversed';
    // "Inactive" under "Meal plan" is not about being in the class.
    else if (!meaning && !meanings.includes(found) && (found === 'role' || !isHeaded)) meanings[at] = found;
  }
  return layout;
}
