import { writeXlsx } from 'hucre/xlsx';
import type { Cell } from '../../../../classroom/csv.ts';

/** A title, headings, and rows that start with a name and an ID, which stay text even when they are edited. */
export async function workbookOf(name: string, rows: Cell[][]): Promise<Blob> {
  const cells = new Map(
    rows.flatMap((row, down) =>
      row.slice(0, down < 2 ? undefined : 2).map((value, across) => {
        const style = { numFmt: '@', font: { bold: down < 2 }, alignment: { wrapText: down === 1 } };
        return [`${down},${across}`, { value, style }] as const;
      }),
    ),
  );
  const columns = rows[1]?.map((_, across) => ({ width: across === 0 ? 24 : 18 }));
  const bytes = await writeXlsx({ sheets: [{ name, rows, cells, columns, freezePane: { rows: 2, columns: 1 } }] });
  return new Blob([bytes as BlobPart], { type: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet' });
}
