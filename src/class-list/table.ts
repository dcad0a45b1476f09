/// <reference path="./papaparse.d.ts" />
import Papa from 'papaparse';
import { findHeader } from './headings.ts';
import { isMark } from './names.ts';

export type Table = string[][];

/** Names and IDs are never further right than this, however many marks a gradebook holds. */
export const MAX_COLUMNS: number = 200;
/** Far longer than any name, so a cut cell is still refused as one. It bounds the work on each cell. */
const MAX_CELL_LENGTH = 400;
const SAMPLE_LENGTH = 50_000;
const DELIMITERS = ['\t', ';', ',', '|', '  '];

function cleanCell(cell: string): string {
  return cell
    .slice(0, MAX_CELL_LENGTH)
    .replace(/[\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\u00ad]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .replace(/^=?"([^"]*)"$|^'([^']*)'$|^'(?=\d)/, '$1$2')
    .trim()
    .normalize('NFC');
}

/** Trims every cell, and drops the rows that are empty or only rule a line. */
export function tidied(table: Table): Table {
  return table
    .map((row) => row.slice(0, MAX_COLUMNS).map(cleanCell))
    .filter((row) => row.some((cell) => /[^-=_:+|,; ]/.test(cell)));
}

function split(text: string, delimiter: string): Table {
  if (delimiter === '  ') return text.split('\n').map((line) => line.trim().split(/ {2,}/));
  // A space before an opening quote would hide it.
  const tight = text.replaceAll(`${delimiter} "`, `${delimiter}"`);
  const parse = (part: string): Table | undefined => {
    const { data, errors } = Papa.parse(part, { delimiter, newline: '\n' });
    return errors.length === 0 ? data : undefined;
  };
  // One stray quote must not swallow the pupils below it.
  const loosely = (line: string): Table => [line.replaceAll('"', '').split(delimiter)];
  return parse(tight) ?? tight.split('\n').flatMap((line) => parse(line) ?? loosely(line));
}

const filled = (row: readonly string[]): number => row.filter(Boolean).length;

const CODE = /^\p{L}?\d[\d./%-]*\p{L}?$/u;
const LETTER_OR_GENDER = /^(?:[a-z]|(?:fe)?male|boy|girl|niñ[oa])$/i;

/** Two cells round a comma are one name, "Last, First", unless one of them is an ID, a class, a mark or a gender. */
function isLastFirst(row: string[]): boolean {
  const [left = '', right = ''] = row;
  if (filled(row) > 2 || row.some((cell) => CODE.test(cell))) return false;
  return !isMark(right) && !(left.includes(' ') && LETTER_OR_GENDER.test(right));
}

/** The delimiter under which the headings make most sense, or else one that splits most lines. */
function delimiterOf(text: string): string | undefined {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const tried = DELIMITERS.map((delimiter) => {
    const rows = tidied(split(sample, delimiter).slice(0, 200));
    const header = findHeader(rows);
    const headings = (header && rows[header.row]) || [];
    return { delimiter, rows, header, known: header && headings.length > 1 ? header.known : 0 };
  });
  const best = tried.reduce((a, b) => (b.known > a.known ? b : a));
  if (best.known > 0) return best.delimiter;
  const splitting = tried.find(({ delimiter, rows }) => {
    if (delimiter === '  ') return false;
    const isSplit = (row: string[]): boolean => row.length > 1 && (delimiter !== ',' || !isLastFirst(row));
    return rows.filter(isSplit).length > rows.length / 2;
  });
  return splitting?.delimiter;
}

/** Rows and cells from delimited text. Lines that are not split in cells stay whole, commas and all. */
export function readTable(input: string): { rows: Table; delimiter?: string } {
  const text = input.replace(/\r\n?|[\u2028\u2029\x85]/g, '\n').replace(/^\ufeff?"?sep=.*\n|^```.*/gim, '');
  const delimiter = delimiterOf(text);
  if (delimiter) return { rows: tidied(split(text, delimiter)), delimiter };
  const lines = text.split('\n').map((line) => {
    const cells = line.includes('",') || line.endsWith(',') ? (split(line, ',')[0] ?? []) : [line];
    return [cells.filter((cell) => cell.trim()).join(',')];
  });
  return { rows: tidied(lines) };
}
