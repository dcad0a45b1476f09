import { strFromU8, unzipSync } from 'fflate';
import { MAX_COLUMNS, type Table } from './table.ts';

/** A zip file can hold a thousand times its own size. A real class's sheets are far below this. */
const MAX_UNZIPPED_BYTES = 20_000_000;
const PARTS = /^xl\/(?:(?:workbook|sharedStrings|styles|worksheets\/[^/]+)\.xml|_rels\/workbook\.xml\.rels)$/;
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

/** The formats that every workbook has for dates. */
const DATE_FORMATS = /^(?:1[4-7]|22)$/;

/** How each cell style shows a number. An ID of 00417 is often 417 in the format `00000`, and a date would pass for one. */
function numberStyles(styles: string): ((value: number) => string)[] {
  const formats = new Map(
    elements(styles, 'numFmt').map((format) => [attribute(format, 'numFmtId'), attribute(format, 'formatCode')]),
  );
  return elements(elements(styles, 'cellXfs')[0]?.content ?? '', 'xf').map((style) => {
    const id = attribute(style, 'numFmtId') ?? '';
    const code = formats.get(id)?.slice(0, 40) ?? '';
    if (DATE_FORMATS.test(id) || /yy|d\W+m|m\W+d/i.test(code)) return () => '';
    return (value) => String(value).padStart(/^0{1,30}$/.test(code) ? code.length : 0, '0');
  });
}

/** `C7` is in column 2. */
function columnOf(cell: Element): number | undefined {
  const letters = attribute(cell, 'r')?.match(/^[A-Z]{1,3}/)?.[0];
  return letters ? [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0) - 1 : undefined;
}

export interface Sheet {
  name: string;
  rows: Table;
}

/** The sheets that can be seen, with the one that was open first. */
function visibleSheets(parts: Map<string, string>): { name: string; xml: string }[] {
  const workbook = parts.get('xl/workbook.xml') ?? '';
  const files = new Map(
    elements(parts.get('xl/_rels/workbook.xml.rels') ?? '', 'Relationship').map((link) => [
      attribute(link, 'Id'),
      attribute(link, 'Target')?.replace(/^(?:\/xl\/)?/, 'xl/'),
    ]),
  );
  const [view] = elements(workbook, 'workbookView');
  const tabs = elements(workbook, 'sheet');
  const open = tabs.splice(Number((view && attribute(view, 'activeTab')) ?? 0), 1);
  const tabOf = new Map([...open, ...tabs].map((tab) => [files.get(attribute(tab, '\\w{1,20}:id')), tab]));
  // Some exporters list no tabs.
  const unlisted = [...parts.keys()].filter((file) => file.startsWith('xl/worksheets/') && !tabOf.has(file));
  return [...tabOf.keys(), ...unlisted].flatMap((file = '') => {
    const [xml, tab = { attributes: '', content: '' }] = [parts.get(file), tabOf.get(file)];
    const isHidden = /hidden/i.test(attribute(tab, 'state') ?? '');
    return xml === undefined || isHidden ? [] : { name: unescaped(attribute(tab, 'name') ?? file), xml };
  });
}

/** The sheets of an `.xlsx` file. Throws if it is no zip file, and `TooLarge` if it unpacks to too much. */
export function readWorkbook(bytes: Uint8Array): Sheet[] {
  const parts = unzipParts(bytes);
  const strings = elements(parts.get('xl/sharedStrings.xml') ?? '', 'si').map(textOf);
  const styles = numberStyles(parts.get('xl/styles.xml') ?? '');

  function shown(cell: Element): string {
    const type = attribute(cell, 't') ?? 'n';
    if (type === 'inlineStr') return textOf(cell);
    const value = unescaped(elements(cell.content, 'v')[0]?.content ?? '');
    if (type === 's') return strings[Number(value)] ?? '';
    if (type !== 'n' || !value) return value;
    return (styles[Number(attribute(cell, 's'))] ?? String)(Number(value));
  }

  function cellsOf(row: Element): string[] {
    const cells: string[] = [];
    for (const cell of elements(row.content, 'c')) {
      const column = columnOf(cell) ?? cells.length;
      if (column < MAX_COLUMNS) cells[column] = shown(cell);
    }
    return Array.from(cells, (cell) => cell ?? '');
  }

  return visibleSheets(parts).map(({ name, xml }) => ({ name, rows: elements(xml, 'row').map(cellsOf) }));
}
