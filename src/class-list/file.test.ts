import { strToU8, unzipSync, zipSync } from 'fflate';
import { writeXlsx } from 'hucre/xlsx';
import { expect, test } from 'vitest';
import { readClassFile } from './file.ts';
import { fullName } from './names.ts';

const read = async (sheets, activeSheet = 0) => readClassFile(await writeXlsx({ sheets, activeSheet }));

const owls = { name: 'Owls', rows: [['Name'], ['Itzel Reyes']] };
const foxes = { name: 'Foxes', rows: [['Sam Okafor'], ['Mia Chen']] };
const notes = { name: 'Notes', rows: [['Fill in the next sheet']] };

test.each([
  ['the first sheet', [owls, foxes], 0, ['Itzel Reyes'], ['Owls']],
  ['the sheet that was open', [owls, foxes], 1, ['Sam Okafor', 'Mia Chen'], ['Foxes']],
  ['no hidden sheet', [{ ...owls, hidden: true }, foxes], 0, ['Sam Okafor', 'Mia Chen'], []],
  ['no sheet of notes', [notes, owls], 0, ['Itzel Reyes'], []],
])('a workbook gives %s, and names it if another could be meant', async (_, sheets, open, names, named) => {
  const { pupils, doubts } = await read(sheets, open);
  expect([pupils.map(fullName), doubts]).toEqual([names, named.map((detail) => ({ kind: 'which-sheet', detail }))]);
});

test('hidden rows are left out, and listed', async () => {
  const { pupils, skipped } = await read([{ ...foxes, rowDefs: new Map([[0, { hidden: true }]]) }]);
  expect([pupils.map(fullName), skipped]).toEqual([['Mia Chen'], [{ text: 'Sam Okafor', reason: 'hidden' }]]);
});

test.each([
  ['General', ['42441', '42442']],
  ['#,##0.00', ['42441', '42442']],
  ['0000000', ['0042441', '0042442']],
  ['"S"000000;@', ['S042441', 'S042442']],
  ['dd/mm/yyyy', ['', '']],
])('a number in the format %s gives the IDs %j', async (numFmt, ids) => {
  const cells = new Map([0, 1].map((row) => [`${row},1`, { value: 42_441 + row, style: { numFmt } }]));
  const rows = foxes.rows.map(([name], row) => [name, 42_441 + row]);
  expect((await read([{ name: 'Foxes', rows, cells }])).pupils.map(({ id }) => id)).toEqual(ids);
});

test('a workbook past a limit is refused', async () => {
  const parts = unzipSync(await writeXlsx({ sheets: [owls] }));
  const withSheet = (xml: string) => zipSync({ ...parts, 'xl/worksheets/sheet1.xml': strToU8(xml) }, { level: 1 });
  const withCell = (place: string) =>
    withSheet(`<worksheet><sheetData><row><c r="${place}"><v>1</v></c></row></sheetData></worksheet>`);
  const sizeless = Buffer.from(withCell('A1'));
  sizeless.writeUInt32LE(0, sizeless.lastIndexOf('xl/worksheets/sheet1.xml') - 22);
  const tabs = await writeXlsx({ sheets: Array.from({ length: 51 }, (_, at) => ({ ...notes, name: `S${at}` })) });
  const files = [withSheet('<c/>'.repeat(1_000_001)), withCell('A5001'), withCell('ALM1'), sizeless, tabs];
  const lists = await Promise.all(files.map(readClassFile));
  expect(lists.map(({ problem }) => problem)).toEqual(Array(5).fill('too-many-cells'));
});
