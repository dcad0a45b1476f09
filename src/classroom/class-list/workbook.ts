import { strFromU8, unzipSync } from 'fflate';
import { MAX_COLUMNS, type Table } from './table.ts';

/** A zip file can hold a thousand times its own size. A real class's sheets are far below this. */
const MAX_UNZIPPED_BYTES = 20_000_000;
const PARTS = /^xl\/(?:sharedStrings|styles|worksheets\/[^/]+)\.xml$/;
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

export class TooLarge extends Error {}

/** The parts that hold cells. fflate fills no more than the size that a part declares, so that size bounds memory. */
function unzipParts(bytes: Uint8Array): Map<string, string> {
  let room = MAX_UNZIPPED_BYTES;
  const parts = unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      if (!PARTS.test(name)) return false;
      room -= Math.max(size, originalSize);
      if (room < 0) throw new TooLarge();
      return true;
    },
  });
  return new Map(Object.entries(parts).map(([name, content]) => [name, strFromU8(content)]));
}

interface Element {
  attributes: string;
  content: string;
}

/** The elements of one name, which in a workbook never nest. One pass, whatever the file holds. */
function elements(xml: string, name: string): Element[] {
  const found: Element[] = [];
  let open: { attributes: string; from: number } | undefined;
  for (const tag of xml.matchAll(new RegExp(`<(/?)(?:\\w{1,9}:)?${name}(?=[\\s/>])([^<>]*)>`, 'g'))) {
    const [whole, closes, attributes = ''] = tag;
    if (closes && open) found.push({ attributes: open.attributes, content: xml.slice(open.from, tag.index) });
    else if (attributes.endsWith('/')) found.push({ attributes, content: '' });
    open = closes ? undefined : { attributes, from: tag.index + whole.length };
  }
  return found;
}

function attribute({ attributes }: Element, name: string): string | undefined {
  return attributes.match(new RegExp(`\\s${name}=["']([^"']*)`))?.[1];
}

function unescaped(text: string): string {
  return text
    .replace(/&(?:#(x?[\da-f]{1,6})|(\w{2,4}));/gi, (whole, code?: string, name?: string) =>
      code ? String.fromCodePoint(Number(`0${code}`)) : (ENTITIES[name ?? ''] ?? whole),
    )
    .replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}

/** A string's runs of text, without the pronunciation guide that may follow them. */
function textOf({ content }: Element): string {
  const runs = elements(content.split('<rPh')[0] ?? '', 't');
  return unescaped(runs.map((run) => run.content).join(''));
}

/** For each cell style, how many digits it pads a number to: an ID of 00417 is often 417 in the format `00000`. */
function paddings(styles: string): number[] {
  const formats = new Map(
    elements(styles, 'numFmt').map((format) => [attribute(format, 'numFmtId'), attribute(format, 'formatCode')]),
  );
  return elements(elements(styles, 'cellXfs')[0]?.content ?? '', 'xf').map(
    (style) => formats.get(attribute(style, 'numFmtId'))?.match(/^0{1,30}$/)?.[0].length ?? 0,
  );
}

/** `C7` is in column 2. */
function columnOf(cell: Element): number | undefined {
  const letters = attribute(cell, 'r')?.match(/^[A-Z]{1,3}/)?.[0];
  return letters ? [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0) - 1 : undefined;
}

/** The sheets of an `.xlsx` file. Throws if it is no zip file, and `TooLarge` if it unpacks to too much. */
export function readWorkbook(bytes: Uint8Array): Table[] {
  const parts = unzipParts(bytes);
  const strings = elements(parts.get('xl/sharedStrings.xml') ?? '', 'si').map(textOf);
  const digits = paddings(parts.get('xl/styles.xml') ?? '');

  function shown(cell: Element): string {
    const type = attribute(cell, 't') ?? 'n';
    if (type === 'inlineStr') return textOf(cell);
    const value = unescaped(elements(cell.content, 'v')[0]?.content ?? '');
    if (type === 's') return strings[Number(value)] ?? '';
    if (type !== 'n' || !value) return value;
    return String(Number(value)).padStart(digits[Number(attribute(cell, 's'))] ?? 0, '0');
  }

  function cellsOf(row: Element): string[] {
    const cells: string[] = [];
    for (const cell of elements(row.content, 'c')) {
      const column = columnOf(cell) ?? cells.length;
      if (column < MAX_COLUMNS) cells[column] = shown(cell);
    }
    return Array.from(cells, (cell) => cell ?? '');
  }

  return [...parts]
    .filter(([name]) => name.startsWith('xl/worksheets/'))
    .sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }))
    .map(([, sheet]) => elements(sheet, 'row').map(cellsOf));
}
