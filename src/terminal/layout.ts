import { eastAsianWidth } from 'get-east-asian-width';

/** One short of 80, because some terminals wrap a line that fills the last column. */
export const COLUMNS: number = 79;

// biome-ignore lint/suspicious/noControlCharactersInRegex: a color starts with the escape character.
const COLOR = /\x1b\[\d+m/g;
const ZERO_WIDTH = /[\p{Mn}\p{Me}\p{Cf}]/u;

/** The columns that text takes: none for a color or an accent, two for an emoji or a CJK letter. */
export function widthOf(text: string): number {
  const shown = text.replace(COLOR, '');
  if (/^[ -~]*$/.test(shown)) return shown.length;
  let width = 0;
  for (const character of shown) {
    const code = character.codePointAt(0) as number;
    if (code < 0x300) width += 1;
    else if (!ZERO_WIDTH.test(character)) width += eastAsianWidth(code);
  }
  return width;
}

const gap = (text: string, width: number): number => Math.max(0, width - widthOf(text));
export const padEnd = (text: string, width: number): string => text + ' '.repeat(gap(text, width));
export const padStart = (text: string, width: number): string => ' '.repeat(gap(text, width)) + text;
export const center = (text: string, width: number): string => padEnd(' '.repeat(gap(text, width) >> 1) + text, width);

/** Fills lines with pieces that must not be split. */
export function flow(pieces: readonly string[], width: number): string[] {
  const lines: string[] = [];
  for (const piece of pieces) {
    const last = lines.at(-1);
    if (last !== undefined && widthOf(last) + 1 + widthOf(piece) <= width) lines[lines.length - 1] += ` ${piece}`;
    else lines.push(piece);
  }
  return lines;
}

/** Breaks at spaces, but not inside a point such as (3, 4). Every line keeps the first one's indent. */
export function wrap(text: string, width: number = COLUMNS): string[] {
  if (widthOf(text) <= width) return [text];
  const body = text.trimStart();
  const indent = text.slice(0, text.length - body.length);
  return flow(body.split(/(?<!\(\d+,) /), width - indent.length).map((line) => indent + line);
}

export const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);

export function beside(left: readonly string[], right: readonly string[], leftWidth: number): string[] {
  const length = Math.max(left.length, right.length);
  return Array.from({ length }, (_, row) => padEnd(left[row] ?? '', leftWidth) + (right[row] ?? ''));
}

/** Lines up cells. `align` has an `l` or an `r` for each column. */
export function table(rows: readonly (readonly string[])[], align: string): string[] {
  const widths = [...align].map((_, column) => Math.max(...rows.map((row) => widthOf(row[column] ?? ''))));
  const cell = (text: string, column: number): string =>
    (align[column] === 'r' ? padStart : padEnd)(text, widths[column] ?? 0);
  return rows.map((row) => row.map(cell).join('  ').trimEnd());
}

export function boxed(lines: readonly string[], paintEdge: (text: string) => string): string[] {
  const inner = COLUMNS - 4;
  const rule = '─'.repeat(inner + 2);
  const side = paintEdge('│');
  return [
    paintEdge(`╭${rule}╮`),
    ...lines.flatMap((line) => wrap(line, inner)).map((line) => `${side} ${center(line, inner)} ${side}`),
    paintEdge(`╰${rule}╯`),
  ];
}
