export type Cell = string | number | null;

/** A spreadsheet runs a cell that starts like this. One that splits at the other separator finds such starts inside, too. */
const FORMULA_START = /(^|[,;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g;

function field(cell: Cell): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  const text = cell.replace(FORMULA_START, "$1'");
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/**
 * A CSV file in which text stays text. The byte-order mark makes Excel read it as UTF-8. Where `locale` has a decimal
 * comma, Excel expects semicolons between cells.
 */
export function csvOf(rows: readonly (readonly Cell[])[], locale: string): string {
  const separator = (1.5).toLocaleString(locale).includes(',') ? ';' : ',';
  return `\uFEFF${rows.map((row) => `${row.map(field).join(separator)}\r\n`).join('')}`;
}
