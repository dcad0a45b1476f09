import { MAX_CLASS_LIST_BYTES, MAX_NAME_LENGTH, MAX_PUPILS } from '../classroom/limits.ts';
import { type Doubt, doubtsOf } from './doubts.ts';
import { findHeader } from './headings.ts';
import { guessLayout, type Layout } from './layout.ts';
import { fullName, type ListedPupil, withUsualCase } from './names.ts';
import { readEntries, type SkipReason } from './pupils.ts';
import { readTable, type Table, tableOf } from './table.ts';
import { looksLikeName } from './values.ts';

/** Room for a whole school's staff, parents and empty rows around one class, and for a year's marks beside it. */
const MAX_LINES = 20_000;
const MAX_COLUMNS = 1000;
export const MAX_CELLS: number = 500_000;

type PastLimit = 'too-large' | 'too-many-cells' | 'too-many-pupils' | 'name-too-long';
export type ListProblem = PastLimit | 'old-excel' | 'not-a-list' | 'empty' | 'no-names' | 'which-names';

export interface ClassList {
  pupils: ListedPupil[];
  /** With a problem there are no pupils, and `detail` is the text that it is about. */
  problem?: ListProblem;
  detail?: string;
  /** What the list leaves unclear, though it was read. */
  doubts: Doubt[];
  skipped: { text: string; reason: SkipReason }[];
  /** The cells and how they were read, for picking other columns. */
  table: Table;
  layout: Layout;
}

const OTHER_FORMAT = /^\s*(?:%PDF|\{\\rtf|<\?xml|<!doctype|<html|<table|\[?\s*\{\s*")/i;

export function refused(problem: ListProblem): ClassList {
  const layout = { meanings: [], headerRows: 0, headings: [] };
  return { pupils: [], problem, doubts: [], skipped: [], table: tableOf([]), layout };
}

/** The pupils in a table, read as the layout says. */
export function readRows(table: Table, layout: Layout): ClassList {
  const entries = readEntries(table, layout);
  const skipped = entries.flatMap(({ row, reason, ...pupil }) => {
    const cells = reason === 'title' || reason === 'not-a-name' ? row : [fullName(pupil), pupil.id];
    return reason ? { text: cells.filter(Boolean).slice(0, 6).join(' ') || row.join(' ').trim(), reason } : [];
  });
  const stop = (problem: ListProblem, detail?: string): ClassList => ({ ...refused(problem), detail, table, layout });
  const top = table.rows[Math.max(layout.headerRows - 1, 0)] ?? [];
  if (layout.unclear === 'which-names') return stop('which-names', top.filter(Boolean).slice(0, 8).join(', '));
  if (!layout.meanings.some((meaning) => /first|name|reversed/.test(meaning ?? ''))) return stop('no-names');
  const kept = entries.filter(({ reason }) => !reason);
  if (kept.length === 0) return { ...stop('empty'), skipped };
  if (kept.length > MAX_PUPILS) return stop('too-many-pupils');
  const tooLong = kept.flatMap((each) => [fullName(each), each.id]).find((text) => [...text].length > MAX_NAME_LENGTH);
  if (tooLong) return stop('name-too-long', `${[...tooLong].slice(0, 30).join('')}…`);
  return { pupils: withUsualCase(kept), doubts: doubtsOf(kept, layout, table.pair), skipped, table, layout };
}

export function readCells(written: Table): ClassList {
  const [only, second] = written.rows;
  if (!only) return refused('empty');
  // One line of three names or more is a list written across the page. Three words could be one pupil's.
  const across = !second && only.filter(looksLikeName).length > 2 && !findHeader([only]);
  const pair = only.length === 3 && !only.every((cell) => cell.includes(' ')) ? only.join(', ') : undefined;
  const table = across ? { ...written, ...tableOf(only.map((cell) => [cell])), pair } : written;
  if (table.rows.length > MAX_LINES) return refused('too-many-pupils');
  if (table.rows.some((row) => row.slice(MAX_COLUMNS).some(Boolean))) return refused('too-many-cells');
  return readRows(table, guessLayout(table));
}

/** Reads pasted text. It never throws: what it cannot read comes back as a problem. */
export function readClassList(text: string): ClassList {
  if (text.length > MAX_CLASS_LIST_BYTES) return refused('too-large');
  const start = text.slice(0, 2000);
  const controlCodes = start.match(/(?!\s)\p{Cc}/gu)?.length ?? 0;
  if (OTHER_FORMAT.test(start) || controlCodes > Math.max(start.length / 30, 1)) return refused('not-a-list');
  const exceeds = (separator: RegExp, most: number): boolean => text.split(separator, most + 1).length > most;
  if (exceeds(/\r\n?|[\n\u2028\u2029\x85]/, MAX_LINES)) return refused('too-many-pupils');
  return exceeds(/[,;|\t]| {2,}/, MAX_CELLS) ? refused('too-many-cells') : readCells(readTable(text));
}
