import { readXlsx } from 'hucre/xlsx';
import { expect, test } from 'vitest';
import { teacherText } from '../../../../text/catalogues.ts';
import { loadWords } from '../../../../text/index.ts';
import { sheetOf } from './sheet.ts';
import { workbookOf } from './workbook.ts';

const cruncher = { name: 'Cruncher', skill: { name: 'Halving' }, mistakes: { far: { name: 'Far' } } };
const work = (measured: number) => ({
  'number-cruncher': { runs: 1, attempts: 9, levels: 2, hints: 3, skill: 0.756, measured, mistakes: { far: 2 } },
});
const pupils = [
  { name: '=1+1', schoolId: '00417', games: work(5) },
  { name: '<b>Al</b> & Zoë', schoolId: '12345678901234567890', games: work(4) },
  { name: 'TRUE', schoolId: '1E5', games: {} },
];
const words = { ...(await loadWords('en', teacherText)), games: { 'number-cruncher': cruncher } };
const rows = sheetOf('4B · This lesson', { pupils }, words);

test('a sheet says what each percentage rests on, and gives none on under five moves', () => {
  expect(rows[1].slice(7)).toEqual(['Cruncher: Halving (%)', 'Cruncher: Moves measured', 'Cruncher: Far']);
  expect(rows.slice(2).map((row) => row.slice(2))).toEqual([
    ['yes', 1, 9, 2, 3, 76, 5, 2],
    ['yes', 1, 9, 2, 3, null, 4, 2],
    ['no', ...Array(7).fill(null)],
  ]);
});

test('a workbook starts with its title, and keeps names and IDs as text', async () => {
  const file = await workbookOf('Report', rows);
  const [sheet] = (await readXlsx(new Uint8Array(await file.arrayBuffer()), { readStyles: true })).sheets;
  expect(sheet.rows[0][0]).toBe('4B · This lesson');
  expect(sheet.rows.slice(1)).toEqual(rows.slice(1));
  expect(sheet.cells.get('2,1')).toMatchObject({ type: 'string', style: { numFmt: '@' } });
});
