import { unzipSync } from 'fflate';
import { formatValue, readXlsx, type Sheet } from 'hucre';
import { MAX_CLASS_LIST_BYTES } from '../classroom/limits.ts';
import { decodeText } from '../engine/decode.ts';
import { type ClassList, MAX_CELLS, readCells, readClassList, refused } from './read.ts';
import { type Table, tableOf } from './table.ts';
import { countGivenNames } from './words.ts';

const MAX = { partBytes: 4_000_000, unzippedBytes: 20_000_000, sheets: 50, rows: 5000 };

/** Unpacks nothing. hucre stops at the size that a part declares, so a part must declare one unless it is empty. */
function unpacksTooLarge(bytes: Uint8Array): boolean {
  let total = 0;
  unzipSync(bytes, {
    filter({ size, originalSize, compression }) {
      const isOpenEnded = compression > 0 && size !== 2 && size * originalSize === 0;
      total += isOpenEnded || originalSize > MAX.partBytes ? Infinity : Math.max(size, originalSize);
      return false;
    },
  });
  return total > MAX.unzippedBytes;
}

/** The cells as Excel shows them: an ID of 00417 is often 417 in the format `00000`. */
function shownIn({ name, rows, cells, rowDefs }: Sheet): Table {
  const shown = rows.map((row, at) =>
    row.slice(0, row.findLastIndex((value) => value !== null) + 1).map((value, column) => {
      if (typeof value === 'object') return value?.toJSON() ?? '';
      const cell = cells?.get(`${at},${column}`);
      const format = cell?.style?.numFmt?.slice(0, 40) ?? '';
      if (typeof value === 'number' && /^[^#.]*00/.test(format)) return formatValue(value, format);
      return cell?.type === 'error' ? '' : String(value);
    }),
  );
  const hidden = tableOf(shown.filter((_, at) => rowDefs?.get(at)?.hidden)).rows;
  return { ...tableOf(shown.filter((_, at) => !rowDefs?.get(at)?.hidden)), hidden, sheet: name };
}

/** Any text reads as names, so a sheet ranks higher if it has headings or common first names. */
function promiseOf({ layout, table, problem }: ClassList): number {
  if (problem === 'empty' || problem === 'no-names') return Math.sign(table.rows.length);
  return layout.headings.length > 0 || countGivenNames(table.rows.slice(0, 100).flat()) > 1 ? 3 : 2;
}

/** Reads the sheet that was open, or else the first that holds names. Only one sheet is in memory at a time. */
async function readWorkbook(bytes: Uint8Array): Promise<ClassList> {
  if (unpacksTooLarge(bytes)) return refused('too-many-cells');
  const visible: number[] = [];
  const { activeSheet = 0 } = await readXlsx(bytes, {
    sheets({ index, hidden, veryHidden }) {
      if (!hidden && !veryHidden) visible.push(index);
      return false;
    },
  });
  if (visible.length > MAX.sheets) return refused('too-many-cells');
  const lists: ClassList[] = [];
  let cells = 0;
  for (const index of visible.sort((a, b) => Number(b === activeSheet) - Number(a === activeSheet))) {
    // One row and one column past the limits, so that what crosses them shows.
    const [sheet] = (await readXlsx(bytes, { sheets: [index], readStyles: true, range: `A1:ALM${MAX.rows + 1}` }))
      .sheets;
    if (!sheet) continue;
    for (const row of sheet.rows) cells += row.findLastIndex((value) => value !== null) + 1;
    if (sheet.rows[MAX.rows]?.some(Boolean) || cells > MAX_CELLS) return refused('too-many-cells');
    lists.push(readCells(shownIn(sheet)));
  }
  const [list = refused('empty'), next] = lists.sort((a, b) => promiseOf(b) - promiseOf(a));
  if (!next || promiseOf(next) < Math.max(promiseOf(list), 2)) return list;
  return { ...list, doubts: [{ kind: 'which-sheet', detail: list.table.sheet ?? '' }, ...list.doubts] };
}

/** Reads a workbook or a text file. It never throws: what it cannot read comes back as a problem. */
export async function readClassFile(bytes: Uint8Array): Promise<ClassList> {
  if (bytes.length > MAX_CLASS_LIST_BYTES) return refused('too-large');
  const signature = String.fromCharCode(...bytes.subarray(0, 4));
  if (signature === '\xd0\xcf\x11\xe0') return refused('old-excel');
  if (signature === 'PK\x03\x04') return readWorkbook(bytes).catch(() => refused('not-a-list'));
  return readClassList(decodeText(bytes));
}
