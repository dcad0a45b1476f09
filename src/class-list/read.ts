import { MAX_CLASS_LIST_BYTES, MAX_NAME_LENGTH, MAX_PUPILS } from '../classroom/limits.ts';
import { decodeText, startsWith } from './decode.ts';
import { countGivenNames } from './given-names.ts';
import { findHeader, folded, isName } from './headings.ts';
import { guessLayout, type Layout } from './layout.ts';
import { fullName, type ListedPupil, withUsualCase } from './names.ts';
import { withPairsParted } from './pairs.ts';
import { readRow, type SkipReason } from './rows.ts';
import { readTable, type Table, tidied } from './table.ts';
import { readWorkbook, type Sheet, TooLarge } from './workbook.ts';

/** Leaves room for a whole school's staff, parents and empty rows around one class. */
const MAX_LINES = 20_000;

export type ListProblem =
  'too-large' | 'old-excel' | 'not-a-list' | 'empty' | 'no-names' | 'which-names' | 'too-many-pupils' | 'name-too-long';

/** Which of two columns holds the first names, whether a line with a comma is one pupil or two, or which sheet is meant. */
export type ListGuess = 'name-order' | 'one-or-two' | 'which-sheet';

export interface ClassList {
  /** Empty when there is a problem. */
  pupils: ListedPupil[];
  problem?: ListProblem;
  /** The list was read, but this much of it is a guess. */
  guess?: ListGuess;
  /** The text that the problem or the guess is about. */
  detail?: string;
  skipped: { text: string; reason: SkipReason }[];
  /** The cells and how they were read, for picking other columns. */
  rows: Table;
  layout: Layout;
}

const ZIP = [0x50, 0x4b, 3, 4];
const OLD_OFFICE = [0xd0, 0xcf, 0x11, 0xe0];
const OTHER_FORMAT = /^\s*(?:%PDF|\{\\rtf|<\?xml|<!doctype|<html|<table|\[?\s*\{\s*")/i;

function refused(problem: ListProblem): ClassList {
  return { pupils: [], problem, skipped: [], rows: [], layout: { meanings: [], headerRows: 0 } };
}

/** The pupils in a table, read as the layout says. */
export function readRows(rows: Table, layout: Layout): ClassList {
  const list: ClassList = { pupils: [], skipped: [], rows, layout };
  const stop = (problem: ListProblem, detail?: string): ClassList => ({ ...list, pupils: [], problem, detail });
  if (!layout.meanings.some(isName)) return stop('no-names');
  const header = String(rows[layout.headerRows - 1]);
  const seen = new Set<string>();
  for (const row of rows.slice(layout.headerRows)) {
    // A printed list repeats its headings on each page.
    if (String(row) === header) continue;
    const pupil = readRow(row, layout.meanings);
    const key = typeof pupil === 'string' || !pupil.id ? undefined : `${pupil.id} ${folded(fullName(pupil))}`;
    if (typeof pupil === 'string' || (key && seen.has(key))) {
      const text = row.filter((cell, column) => cell && layout.meanings[column]).join(' ');
      if (text) list.skipped.push({ text, reason: typeof pupil === 'string' ? pupil : 'repeated' });
      continue;
    }
    const tooLong = [fullName(pupil), pupil.id].find((text) => [...text].length > MAX_NAME_LENGTH);
    if (tooLong) return stop('name-too-long', `${[...tooLong].slice(0, 30).join('')}…`);
    if (list.pupils.push(pupil) > MAX_PUPILS) return stop('too-many-pupils');
    if (key) seen.add(key);
  }
  return list.pupils.length > 0 ? { ...list, pupils: withUsualCase(list.pupils) } : stop('empty');
}

/** A row with one cell more than its headings was typed with "Last, First" and no quotes. */
function withNamesRejoined(rows: Table, { meanings, headerRows }: Layout): Table {
  const width = rows[headerRows - 1]?.filter(Boolean).length ?? 0;
  const at = meanings.findIndex((meaning) => meaning === 'name' || meaning === 'reversed');
  if (at < 0 || width < 2 || rows[headerRows - 1]?.length !== width) return rows;
  return rows.map((row) =>
    row.length === width + 1 && /^\D+$/.test(row[at + 1] ?? '') && row.at(-1)
      ? row.toSpliced(at, 2, `${row[at]}, ${row[at + 1]}`)
      : row,
  );
}

function readCells(table: Table, delimiter?: string): ClassList {
  const [only, second] = table;
  if (!only) return refused('empty');
  // One line of three names or more is a list written across the page.
  const across = !second && only.filter((cell) => /^\D+$/.test(cell)).length > 2 && !findHeader(table);
  const rows = across ? only.filter(Boolean).map((cell) => [cell]) : table;
  const { layout, doubt } = guessLayout(rows, delimiter);
  if (!doubt) return readRows(delimiter === ',' ? withNamesRejoined(rows, layout) : rows, layout);
  if (doubt === 'name-order') return { ...readRows(rows, layout), guess: doubt };
  const detail = rows[Math.max(layout.headerRows - 1, 0)]?.filter(Boolean).slice(0, 8).join(', ');
  // No column of names is offered as chosen, since none can be vouched for.
  const meanings = layout.meanings.map((meaning) => (isName(meaning) ? undefined : meaning));
  return { ...refused(doubt), detail, rows, layout: { ...layout, meanings } };
}

function readText(text: string): ClassList {
  const start = text.slice(0, 2000);
  const controlCodes = start.match(/(?!\s)\p{Cc}/gu)?.length ?? 0;
  if (OTHER_FORMAT.test(start) || controlCodes > Math.max(start.length / 30, 1)) return refused('not-a-list');
  if (text.split(/\r\n?|\n/, MAX_LINES + 1).length > MAX_LINES) return refused('too-many-pupils');
  const { rows, delimiter } = readTable(text);
  if (delimiter || findHeader(rows)) return readCells(rows, delimiter);
  const parted = withPairsParted(rows);
  const list = readCells(parted.rows);
  return parted.doubt && !list.problem ? { ...list, guess: 'one-or-two', detail: parted.doubt } : list;
}

function readSheets(bytes: Uint8Array): ClassList {
  let sheets: Sheet[];
  try {
    sheets = readWorkbook(bytes).map(({ name, rows }) => ({ name, rows: tidied(rows) }));
  } catch (error) {
    return refused(error instanceof TooLarge ? 'too-large' : 'not-a-list');
  }
  const lists = sheets.filter(({ rows }) => findHeader(rows) || countGivenNames(rows.slice(0, MAX_PUPILS).flat()) > 1);
  const sheet = lists[0] ?? sheets.find(({ rows }) => rows.length > 0) ?? sheets[0];
  if (!sheet) return refused('not-a-list');
  const list = readCells(sheet.rows);
  return lists.length > 1 && !list.problem && !list.guess
    ? { ...list, guess: 'which-sheet', detail: sheet.name }
    : list;
}

/** Reads a file's bytes, or pasted text. It never throws: what it cannot read comes back as a problem. */
export function readClassList(source: Uint8Array | string): ClassList {
  if (source.length > MAX_CLASS_LIST_BYTES) return refused('too-large');
  if (typeof source === 'string') return readText(source);
  if (startsWith(source, OLD_OFFICE)) return refused('old-excel');
  return startsWith(source, ZIP) ? readSheets(source) : readText(decodeText(source));
}
