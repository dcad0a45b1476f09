import type { Meaning } from './headings.ts';
import type { Layout } from './layout.ts';
import { fullName, type ListedPupil, splitName } from './names.ts';
import type { Table } from './table.ts';
import { EMAIL, isNote, REMARK, withoutExtras } from './values.ts';
import { ADULT_ROLE, folded, GONE, HERE, startsWithGivenName } from './words.ts';

/** Why a row is not a pupil. */
export type SkipReason = 'title' | 'not-a-name' | 'not-a-pupil' | 'left' | 'repeated' | 'hidden';

export interface Entry extends ListedPupil {
  row: string[];
  gap?: number;
  reason?: SkipReason;
  /** It may be a note or an adult, but too little says so to leave it out. */
  isOdd?: boolean;
}

const ID_BESIDE_NAME = /^(\d{4,})[ ,:-]+|[ ,:-]+[([]?([A-Za-z]?\d{4,})[)\]]?$/;
const NO_ID = /@|^(?:[-–?]+|#?n\/a|none|null|tb[acd])$/i;
const TEST_PUPIL = /^(?:test student|(?:estudiante|alumno) de prueba|de prueba estudiante)$|_previewuser$/;
const ADULT_TITLE = /^(?:mrs?|ms|miss|mx|dr|sra?|srta|profe?|teacher|coach|maestr[oa]|profesora?|tutora?)[.:]* \S/;

/** What a remark, or a label such as `Teachers`, says against someone. */
const reasonIn = (text: string): SkipReason | undefined =>
  ADULT_ROLE.test(folded(text)) ? 'not-a-pupil' : GONE.test(folded(text)) ? 'left' : undefined;

/** A status may answer its heading: `No` under `Active`, or a date under `Leaving date`. */
function hasLeft(status: string, heading: string): boolean {
  const isNo = /^(?:n|no|false|0)$/.test(status);
  return GONE.test(heading) ? status !== '' && !isNo : GONE.test(status) || (HERE.test(heading) && isNo);
}

function readRow(row: string[], { meanings, headings }: Layout): Entry {
  const cell = (meaning: Meaning): string => row[meanings.indexOf(meaning)] ?? '';
  const written = withoutExtras(cell('name') || cell('reversed'));
  const whole = written.replace(ID_BESIDE_NAME, '');
  const parts = { first: withoutExtras(cell('first')), last: withoutExtras(`${cell('last')} ${cell('second-last')}`) };
  const { first, last } = whole ? splitName(whole, !cell('name')) : parts;
  const id = (cell('id') || written.match(ID_BESIDE_NAME)?.slice(1).join('') || '').replace(/^(\d+)\.0+$/, '$1');
  const entry = { row, first: first || last, last: first && last, id: NO_ID.test(id) ? '' : id };
  const name = folded(fullName(entry));
  const isAdult = TEST_PUPIL.test(name) || ADULT_TITLE.test(name) || ADULT_ROLE.test(folded(cell('role')));
  const isGone = row.some((value, at) => meanings[at] === 'status' && hasLeft(folded(value), headings[at] ?? ''));
  const reason = isAdult ? 'not-a-pupil' : isGone ? 'left' : reasonIn(name.match(REMARK)?.slice(1).join('') ?? '');
  return { ...entry, reason: isNote(whole || name) ? 'not-a-name' : reason };
}

/** Notes and adults often say nothing against themselves, but fall short of the longest unbroken run of rows. */
function compare(all: Entry[], { meanings, headings }: Layout): void {
  const entries = all.filter(({ reason }) => !reason);
  const sizes = new Map<Entry['gap'], number>();
  for (const { gap } of entries) sizes.set(gap, (sizes.get(gap) ?? 0) + 1);
  const [main, size = 0] = [...sizes].sort((a, b) => b[1] - a[1])[0] ?? [];
  const run = entries.filter(({ gap }) => size < 2 || gap === main);
  const traits = [
    ({ gap }: Entry) => gap === main,
    ({ last }: Entry) => last !== '',
    ({ last }: Entry) => last.length < 3,
    (entry: Entry) => !/^\p{Ll}| \p{Ll}{4}| \p{Ll}+$/u.test(fullName(entry)),
    (entry: Entry) => !/\d\d|(?: \S+){6}/.test(fullName(entry)),
    ({ row }: Entry) => row.some((cell) => /\d|@/.test(cell)),
  ].filter((trait) => run.filter(trait).length > run.length * 0.6);
  const lacksYear = ({ row }: Entry): boolean => meanings.includes('year') && !row[meanings.indexOf('year')];
  const shapeOf = ({ id }: Entry): string => id.replace(/\d+/g, '0').replace(/\p{L}+/gu, 'A');
  const shapes = new Set(entries.filter((entry) => !lacksYear(entry)).map(shapeOf));
  for (const [at, entry] of entries.entries()) {
    const faults = startsWithGivenName(entry.first) ? 0 : traits.filter((trait) => !trait(entry)).length;
    if (faults > 2) entry.reason = 'not-a-name';
    else if (lacksYear(entry) && entry.id && !shapes.has(shapeOf(entry))) entry.reason = 'not-a-pupil';
    // Without headings, the first row may be a title.
    entry.isOdd = faults > (at === 0 && headings.length === 0 ? 0 : 1) || lacksYear(entry);
  }
}

/** Every row but the headings, each as a pupil or with the reason why it is none. */
export function readEntries({ rows, gaps, hidden = [] }: Table, layout: Layout): Entry[] {
  // A leaving date that everybody has is the end of the year.
  const isDated = (at: number): boolean => rows.slice(layout.headerRows).every((row) => /\d\d/.test(row[at] ?? ''));
  const reading = { ...layout, headings: layout.headings.map((heading, at) => (isDated(at) ? '' : folded(heading))) };
  const seen = new Set<string>();
  let section: SkipReason | undefined;
  const entries = rows.flatMap((row, at): Entry | [] => {
    // A printed list repeats its headings on each page.
    const isHeading = row.every((cell, column) => !cell || layout.headings[column]?.includes(cell));
    if (isHeading && (at < layout.headerRows || String(row) === String(rows[layout.headerRows - 1]))) return [];
    const entry = { ...readRow(row, reading), gap: gaps[at] };
    if (at < layout.headerRows) return { ...entry, reason: 'title' };
    // A spare numbered line is nobody.
    if (!entry.first && !entry.id && !/\p{L}/u.test(String(row))) return [];
    // "Teachers" or "Leavers", alone in a row, speaks for the rows below it.
    const [label = '', more] = row.flatMap((cell) => cell.replace(/:$/, '') || []);
    const says = /^(?:staff|\S+s)$/i.test(label) ? reasonIn(label) : undefined;
    if (!more && (says || isNote(label))) section = says;
    const mark = entry.id || row.find((cell) => EMAIL.test(cell));
    const key = `${mark} ${folded(fullName(entry))}`;
    entry.reason ??= !more && says ? 'not-a-name' : (section ?? (mark && seen.has(key) ? 'repeated' : undefined));
    if (!entry.reason) seen.add(key);
    return entry;
  });
  compare(entries, layout);
  return [...entries, ...hidden.map((row): Entry => ({ ...readRow(row, reading), reason: 'hidden' }))];
}
