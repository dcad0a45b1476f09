/// <reference path="./papaparse.d.ts" />
import Papa from 'papaparse';
import { findHeader, isName, MAX_HEADER_ROWS, readHeading } from './headings.ts';
import { isMark } from './names.ts';
import { mostly, valuesOf, withoutExtras } from './values.ts';
import { countGivenNames, startsWithGivenName } from './words.ts';

export interface Table {
  rows: string[][];
  /** For each row, how many empty ones stood above it. Rows with one number stood together. */
  gaps: number[];
  delimiter?: string;
  /** A line that could be one pupil or two. */
  pair?: string;
  /** A workbook's sheet, and the rows that it hides or filters out. */
  sheet?: string;
  hidden?: string[][];
}

/** Far longer than any name, so a cut cell is still refused as one. It bounds the work on each cell. */
const MAX_CELL_LENGTH = 400;
const DELIMITERS = ['\t', ';', ',', '|', '  '];

function cleanCell(cell: string): string {
  return cell
    .slice(0, MAX_CELL_LENGTH)
    .replace(/[\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\u00ad]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/^ ?(?:=?"([^"]*)" ?$|'([^']*)' ?$|'(?=\d))/, '$1$2')
    .trim()
    .normalize('NFC');
}

/** Trims every cell, and drops the rows that are empty or only rule a line. */
export function tableOf(written: string[][]): Table {
  const kept = written
    .map((row, at) => ({ at, row: row.map((cell) => cell && cleanCell(cell)) }))
    .filter(({ row }) => row.some((cell) => /[^-=_:+|,; ]/.test(cell)));
  return { rows: kept.map(({ row }) => row), gaps: kept.map(({ at }, index) => at - index) };
}

function split(text: string, delimiter: string): string[][] {
  if (delimiter === '  ') return text.split('\n').map((line) => line.trim().split(/ {2,}/));
  // A space before an opening quote would hide it.
  const tight = text.replaceAll(`${delimiter} "`, `${delimiter}"`);
  const { data, errors } = Papa.parse(tight, { delimiter, newline: '\n' });
  if (errors.length === 0) return data;
  // One stray quote must not swallow the pupils below it.
  if (text.includes('\n')) return text.split('\n').flatMap((line) => split(line, delimiter));
  return [text.replaceAll('"', '').split(delimiter)];
}

/** Two cells round a comma are one name, "Last, First", unless one of them is an ID, a class, a mark or a gender. */
function isLastFirst(row: string[]): boolean {
  const [left = '', right = ''] = row;
  if (row.filter(Boolean).length > 2 || row.some((cell) => /^\p{L}?\d[\d./%-]*\p{L}?$/u.test(cell))) return false;
  return !isMark(right) && !(left.includes(' ') && /^(?:[a-z]|(?:fe)?male|boy|girl|niñ[oa])$/i.test(right));
}

/** The delimiter under which the headings make most sense, or else one that splits most lines. */
function delimiterOf(text: string): { delimiter: string; headings: string[] } | undefined {
  const tried = DELIMITERS.map((delimiter) => {
    const { rows } = tableOf(split(text.slice(0, 50_000), delimiter).slice(0, 200));
    const { headings = [], score = 0 } = findHeader(rows) ?? {};
    const [lefts = 0, rights = 0] = [0, 1].map((at) => countGivenNames(valuesOf(rows, at)));
    const mayBeNames = delimiter === ',' && lefts <= 1 + 3 * rights;
    const splits = mostly(rows, (row) => row.length > 1 && !(mayBeNames && isLastFirst(row)));
    return { delimiter, headings, score: headings.length > 1 ? score : Number(splits && delimiter !== '  ') / 10 };
  });
  return tried.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score)[0];
}

/** A row with one cell more than its headings was typed with "Last, First" and no quotes. */
function withNamesRejoined(rows: string[][], headings: string[]): string[][] {
  const at = headings.findIndex((cell) => /name|reversed/.test(readHeading(cell)?.meaning ?? ''));
  const isOver = (row: string[]) => row.length === headings.length + 1 && /^\D+$/.test(row[at + 1] ?? '') && row.at(-1);
  if (at < 0 || headings.length < 2 || !headings.every(Boolean)) return rows;
  for (const row of rows.filter(isOver)) row.splice(at, 2, `${row[at]}, ${row[at + 1]}`);
  return rows;
}

const isFullName = (text: string): boolean => text.length < 200 && /^\D*\p{L}{2} \p{L}{2}\D*$/u.test(text);

/** Three full names on a line cannot be one pupil's, nor can five of any kind. */
function withManyParted(line: string): string[] {
  const names = line.split(/[;\t]/.test(line) ? /[;\t]/ : ',').filter((name) => name.trim());
  const isMany = names.length > 2 && names.every(isFullName);
  return isMany || (names.length > 4 && names.some((name) => startsWithGivenName(name.trim()))) ? names : [line];
}

/** The two halves of a line such as `Ana Reyes, Sam Okafor`, which has the shape of `García López, José Luis`. */
function halvesOf(line: string): [string, string] | undefined {
  const [left = '', right = '', more] = withoutExtras(line.slice(0, 400)).split(/ ?, ?/);
  const isFirstNames = right.split(' ').slice(1).some(startsWithGivenName);
  return more === undefined && isFullName(left) && isFullName(right) && !isFirstNames ? [left, right] : undefined;
}

/**
 * Parts the lines that hold several pupils, unless a heading or other lines show that the list is written `Last, First`.
 * `pair` is the first line that could be either, however it was read.
 */
function withPairsParted(written: string[], isHeaded: boolean): { names: string[]; pair?: string } {
  const lines = written.flatMap(withManyParted);
  const withComma = lines.filter((line) => withoutExtras(line.slice(0, 400)).includes(','));
  if (isHeaded || !mostly(withComma, (line) => halvesOf(line) !== undefined)) return { names: lines };
  const names = lines.flatMap((line) => {
    const halves = halvesOf(line);
    return halves && startsWithGivenName(halves[0]) ? halves : line;
  });
  return { names, pair: withComma.find(halvesOf)?.trim() };
}

/** Rows and cells from delimited text. Lines that are not split in cells stay whole, commas and all. */
export function readTable(input: string): Table {
  const text = input.replace(/\r\n?|[\u2028\u2029\x85]/g, '\n').replace(/^\ufeff?"?sep=.*\n|^```.*/gim, '');
  const { delimiter, headings = [] } = delimiterOf(text) ?? {};
  if (delimiter === ',') return { ...tableOf(withNamesRejoined(split(text, ','), headings)), delimiter };
  if (delimiter) return tableOf(split(text, delimiter));
  const lines = text.split('\n').map((line) => {
    const cells = line.includes('",') || line.endsWith(',') ? (split(line, ',')[0] ?? []) : [line];
    return cells.filter((cell) => cell.trim()).join(',');
  });
  const isHeaded = lines.slice(0, MAX_HEADER_ROWS).some((line) => isName(readHeading(line)?.meaning));
  const { names, pair } = withPairsParted(lines, isHeaded);
  return { ...tableOf(names.map((name) => [name])), pair };
}
