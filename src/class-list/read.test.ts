import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { MAX_CLASS_LIST_BYTES } from '../classroom/limits.ts';
import { readClassFile } from './file.ts';
import { fullName } from './names.ts';
import { readClassList, readRows } from './read.ts';

const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
const NAMES = fixture('expected-names.txt').toString().trim().split('\n');
const IDS = ['00417', '00522', '00638', '00741', '00859'];
const NO_IDS = IDS.map(() => '');
const PUPILS = [
  ['Ana', 'Reyes'],
  ['Zoë', "O'Brien"],
  ['Minh Anh', 'Nguyen'],
  ['José', 'García López'],
  ['Sam', 'Okafor'],
] as const;

/** The five pupils, one a line, with F, L, I and N in the pattern standing for first name, last name, ID and number. */
function lines(pattern: string) {
  return PUPILS.map(([F, L], at) =>
    pattern.replace(/\b[FLIN]\b/g, (key) => ({ F, L, I: IDS[at], N: String(at + 1) })[key] ?? key),
  ).join('\n');
}

const read = (source: string | Uint8Array) => readClassFile(typeof source === 'string' ? strToU8(source) : source);

async function expectPupils(source: string | Uint8Array, ids: string[]) {
  const { pupils, problem } = await read(source);
  expect({ problem, names: pupils.map(fullName), ids: pupils.map(({ id }) => id) }).toEqual({ names: NAMES, ids });
}

const namesIn = (source: string) => readClassList(source).pupils.map(fullName);

describe('lists as they are saved', () => {
  test.each([
    ['blackboard.xls', IDS],
    ['canvas.csv', IDS],
    ['excel.xlsx', IDS],
    ['excel-windows-1252.csv', IDS],
    ['google-classroom.csv', NO_IDS],
    ['moodle.csv', IDS],
    ['oneroster-users.csv', IDS],
    ['pasted-numbered.txt', NO_IDS],
  ])('%s', (name, ids) => expectPupils(fixture(name), ids));

  test.each([
    ['', 'F L'],
    ['', 'L,F'],
    ['', '"L, F"'],
    ['', '• F L'],
    ['', '- L, F'],
    ['', 'N) F L'],
    ['', 'N.\tF L'],
    ['', 'F L <p@school.example>;'],
    ['', 'F\tL'],
    ['', 'N. L;F'],
    ['', 'F,N. L'],
    ['```\nOur lovely owls\n', 'N. F L'],
    ['', 'N\tL, F\t8'],
    ['Class 4B autumn term\n\n', 'F L'],
    ['4B\n', 'F L'],
    ['', 'F L,4B'],
    ['', 'F L,N.5'],
    ['Name\n', 'L, F'],
    ['Students:\n', 'F\tL'],
    ['Name,Parent name\n', 'F L,Pat Lindqvist'],
    ['Student ID,First,Last\n', 'p@school.example,F,L'],
  ])('%j above %j', (top, pattern) => expectPupils(top + lines(pattern), NO_IDS));

  test.each([
    ['', 'F L\tI'],
    ['', 'L, F (I)'],
    ['', 'L, F, I'],
    ['Name,ID\n', 'L, F,I'],
    ['Name (parent);Name (as shown);Student ID (SIS)\n', 'Pat Lindqvist;F L;I'],
    ['', 'I;F;L;p@school.example'],
    ['sep=;\nstudent_id;last_name;first_name\n', 'I;L;F'],
    ['Students\n\nID | Given Name | Family Name\n--- | --- | ---\n', 'I | F | L'],
    ["Pupil's name,Admission no.\n", '"L, F",="I"'],
    ['Surname, Name, Student #\n', '"L", "F", "I"'],
    ['Legal Surname\tLegal Forename\tUPN\n', 'L\tF\tI'],
    ['Nombre(s);Apellido(s);Matrícula\n', 'F;L;I'],
    ['Apellidos y nombre;Nº de expediente\n', 'L, F;I'],
    ['Nombre del alumno/a,ID\n', 'F L,I'],
    ['Full name,First name,Last name,ID,Student number\n', 'x,F,L,N,I'],
    ['First name    Last name    ID\n', 'F    L    I'],
  ])('%j above %j, with IDs', (top, pattern) => expectPupils(top + lines(pattern), IDS));

  test('in any letter case, line ending and encoding', async () => {
    const text = `First name,Last name,ID\n${lines('F,L,I')}\nTotal: 5,,\nChecked on 14 September,,\n`;
    for (const changed of [
      text.toUpperCase(),
      text.toLowerCase(),
      text.normalize('NFD'),
      text.replaceAll('\n', '\r'),
    ]) {
      await expectPupils(strToU8(changed), IDS);
    }
    await expectPupils(Buffer.from(`\ufeff${text}`, 'utf16le'), IDS);
    await expectPupils(Buffer.from(`\ufeff${text}`, 'utf16le').swap16(), IDS);
    const windows = await read(Buffer.from('Zo\xeb O\x92Brien\n\x8aimon Novak\nTomasz Mu\xf1oz', 'latin1'));
    expect(windows.pupils.map(fullName)).toEqual(['Zoë O’Brien', 'Šimon Novak', 'Tomasz Muñoz']);
    const mac = { ë: '\x91', é: '\x8e', í: '\x92', ó: '\x97' };
    const onMac = text.replace(/[ëéíó]/g, (letter) => mac[letter as 'ë']);
    expect((await read(Buffer.from(onMac, 'latin1'))).doubts).toEqual([{ kind: 'garbled', detail: "Zo‘ O'Brien" }]);
  });

  test('one line in another letter case is mended, and initials are left', () => {
    expect(namesIn('Zoë McKay\nANA REYES\nSAM LEE\nOKAFOR, Chidi\nben li\nTJ KING III\nJS\nAna RG')).toEqual([
      'Zoë McKay',
      'Ana Reyes',
      'Sam Lee',
      'Chidi Okafor',
      'Ben Li',
      'TJ King III',
      'JS',
      'Ana RG',
    ]);
  });

  test('on one line', () => expectPupils(NAMES.join(', '), NO_IDS));

  test('with two Spanish surnames', () => {
    expect(namesIn('Primer apellido;Segundo apellido;Nombre\nGarcía;López;José')).toEqual(['José García López']);
  });

  test('names stay as they were typed', () => {
    const names = [
      '<b>Al</b>',
      '=1+1',
      "O'Brien",
      '+Bo',
      '-Cy',
      '@Di',
      'Robert "Bo" King',
      '李明',
      'JS',
      'Page Turner',
    ];
    expect(namesIn(names.join('\n'))).toEqual(names);
    expect(namesIn('King, Jr., Martin\nSam Okafor, III')).toEqual(['Martin King Jr.', 'Sam Okafor III']);
    expect(namesIn('Last name,First name\nDate,Kimiko\n"Reyes,Ana\nOkafor,Sam')).toEqual([
      'Kimiko Date',
      'Ana Reyes',
      'Sam Okafor',
    ]);
  });

  test('says which rows it left out, and keeps two pupils with one name', async () => {
    expect((await read(fixture('oneroster-users.csv'))).skipped.map(({ reason }) => reason)).toEqual([
      'not-a-pupil',
      'left',
    ]);
    const { pupils, skipped } = readClassList('Name,ID\nAna Reyes,1\nAna Reyes,2\nName,ID\nAna Reyes,1');
    expect(pupils.map(({ id }) => id)).toEqual(['1', '2']);
    expect(skipped).toEqual([{ text: 'Ana Reyes 1', reason: 'repeated' }]);
  });
});

describe('what stands beside a name', () => {
  test.each(['12/03/2016', '2016-03-12', '12.03.2016', '12 March 2016', '85%', '7/10', 'B+', 'F', 'girl'])(
    '%s is no part of it',
    async (extra) => {
      await expectPupils(PUPILS.map((name) => `${name.join(' ')},${extra}`).join('\n'), NO_IDS);
    },
  );

  test.each(['12/03/2016', '2016-03-12', '85%'])('nor is %s before it', async (extra) => {
    await expectPupils(PUPILS.map((name) => `${extra},${name.join(' ')}`).join('\n'), NO_IDS);
  });

  test('nor is a mark that only one pupil has', () => {
    expect(namesIn('Ana Reyes, 85%\nSam Okafor\nMia Chen')).toEqual(['Ana Reyes', 'Sam Okafor', 'Mia Chen']);
  });

  test.each([
    ['Name,Nickname\nSamuel,Sam\nAna,', ['Samuel|', 'Ana|']],
    ['Name:,Mrs Patel\n\nNo,Pupil\n1,Ana Reyes', ['Ana|Reyes']],
    ['Name:,Score:\nAna Reyes,8', ['Ana|Reyes']],
    ['Apellidos y nombres\nGARCÍA LÓPEZ JOSÉ LUIS\nPÉREZ RUIZ JUAN', ['José Luis|García López', 'Juan|Pérez Ruiz']],
    [
      "REYES Ana\nDE LA CRUZ Minh Anh\nO'BRIEN Zoë\nTJ Smith",
      ['Ana|Reyes', 'Minh Anh|De La Cruz', "Zoë|O'Brien", 'TJ|Smith'],
    ],
    ['Ana Reyes, Sam Okafor, Mia Chen,\nTom Hill', ['Ana|Reyes', 'Sam|Okafor', 'Mia|Chen', 'Tom|Hill']],
    ['Reyes, A\nOkafor, S', ['A|Reyes', 'S|Okafor']],
    ['First Name,Last Initial\nAna,R\nAna,S', ['Ana|R', 'Ana|S']],
    ['First,Last\nAna,Reyes\nTeacher:,Mrs Patel\nTotal,2', ['Ana|Reyes']],
    ['Name,Type\nAna Reyes,Tutored\nJo Patel,Tutor', ['Ana|Reyes']],
    [',Name\n1,Ana Reyes\n2,\n3,', ['Ana|Reyes']],
  ])('%j', (text, names) => {
    expect(readClassList(text).pupils.map(({ first, last }) => `${first}|${last}`)).toEqual(names);
  });
});

describe('what is unclear', () => {
  test('two columns of names without headings are read, and flagged', () => {
    const list = readClassList('Reyes\tItzel\nOkafor\tChidi');
    expect(list.doubts).toEqual([{ kind: 'name-order', detail: 'Reyes Itzel' }]);
    expect(readRows(list.table, { ...list.layout, meanings: ['last', 'first'] }).pupils.map(fullName)).toEqual([
      'Itzel Reyes',
      'Chidi Okafor',
    ]);
  });

  test.each([
    ['Ana Reyes, Sam Okafor', ['Ana Reyes', 'Sam Okafor'], 'one-or-two'],
    ['1. Zoë Li\n2. Ana Reyes,Chidi Okafor', ['Zoë Li', 'Ana Reyes', 'Chidi Okafor'], 'one-or-two'],
    ['Nguyen Van, Minh Anh', ['Minh Anh Nguyen Van'], 'one-or-two'],
    ['García López, José Luis', ['José Luis García López'], undefined],
    ['Reyes, Ana\nDavid Ruiz, Minh Anh', ['Ana Reyes', 'Minh Anh David Ruiz'], undefined],
  ])('two words on each side of a comma: %j', (text, names, guess) => {
    expect([namesIn(text), readClassList(text).doubts[0]?.kind]).toEqual([names, guess]);
  });

  test.each([
    [`Efternamn,Förnamn,Nummer\n${lines('L,F,I')}`, 'which-names'],
    [`Name,Name\n${lines('L,F')}`, 'which-names'],
    [`First name,Last name,Child\n${lines('Pat,L,F L')}`, 'which-names'],
    [`Name,Child\n${lines('Pat Woods,F L')}`, 'which-names'],
    [`Surname,ID\n${lines('L,I')}`, 'no-names'],
    ['1,2,3\n4,5,6', 'no-names'],
    ['First name,Last name\n', 'empty'],
    [' \n\n', 'empty'],
    ['%PDF-1.7', 'not-a-list'],
    [Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0, 0, 13), 'not-a-list'],
    [Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1), 'old-excel'],
    [zipSync({ 'word/document.xml': strToU8('<w/>') }), 'not-a-list'],
  ])('case %#', async (source, problem) => {
    expect(await read(source)).toMatchObject({ problem, pupils: [] });
  });

  test('no input throws', async () => {
    const text = fc.string({ unit: fc.constantFrom(...'a,;\t"\n 1@', 'Name', 'Last name', 'ID') });
    const zip = fc.uint8Array().map((bytes) => Uint8Array.of(0x50, 0x4b, 3, 4, ...bytes));
    await fc.assert(
      fc.asyncProperty(fc.oneof(text, fc.uint8Array(), zip), async (source) => {
        const { pupils, problem } = await read(source);
        expect(pupils.length > 0).toBe(problem === undefined);
        expect(pupils.every(({ first }) => first)).toBe(true);
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});

test('limits', async () => {
  expect(namesIn('Ana Reyes\n'.repeat(500))).toHaveLength(500);
  expect(readClassList('Ana Reyes\n'.repeat(501)).problem).toBe('too-many-pupils');
  expect(namesIn('Aa'.repeat(50))).toHaveLength(1);
  expect(readClassList(`${'Aa'.repeat(50)}a`).problem).toBe('name-too-long');
  expect((await read(new Uint8Array(MAX_CLASS_LIST_BYTES + 1))).problem).toBe('too-large');
  for (const title of ['', 'Class 4B\n']) {
    expect(namesIn(title + 'Ana Reyes, '.repeat(250))).toHaveLength(250);
    expect(readClassList(title + 'Ana Reyes, '.repeat(501)).problem).toBe('too-many-pupils');
  }
  expect(readClassList(`Name${',x'.repeat(1000)}\nAna`).problem).toBe('too-many-cells');
  expect(readClassList(','.repeat(500_000)).problem).toBe('too-many-cells');
});
