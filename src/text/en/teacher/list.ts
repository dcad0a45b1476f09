import type { Meaning } from '../../../class-list/headings.ts';
import type { ListGuess, ListProblem } from '../../../class-list/read.ts';
import type { SkipReason } from '../../../class-list/rows.ts';
import type { Catalogue, Format } from '../../format.ts';

const catalogue = (format: Format) => ({
  title: 'Add pupils',
  paste: 'Paste their names, one a line',
  example: 'Ana Reyes\nOkafor, Sam',
  file: 'Or choose a class list',
  fileAbout: 'You can drop it here: Excel, CSV or text, straight from your gradebook.',
  privacy: 'The list is read on this computer. Only the name to show and the school ID are sent.',
  from: (file: string) => `From ${file}`,
  problems: {
    'too-large': () => 'This file is too large. A class list can be up to 5 MB.',
    'old-excel': () => 'This Excel file is in the old format, or has a password. Save it as .xlsx or CSV without one.',
    'not-a-list': () => 'This is not a list that can be read. Use .xlsx, CSV or plain text, or paste the names.',
    unreadable: () => 'This file could not be opened. Choose it again, or paste the names.',
    empty: () => 'There are no pupils in this list.',
    'no-names': () => 'It is unclear which column holds the first names, or the full names.',
    'which-names': (columns: string) => `It is unclear which of these columns hold the pupils’ names: ${columns}.`,
    'too-many-pupils': () => 'This list is too long. A class can have up to 500 pupils.',
    'name-too-long': (start: string) => `“${start}” is too long. A name or ID can have up to 100 characters.`,
  } satisfies Record<ListProblem | 'unreadable', (detail: string) => string>,
  guesses: {
    'name-order': () => 'The columns have no headings. Check that first and last names are the right way round.',
    'one-or-two': (line: string) =>
      `Check “${line}”: it could be one pupil or two. Put each pupil on a line of their own.`,
    'which-sheet': (name: string) =>
      `These names are from the sheet “${name}”. For another sheet, save the workbook with that one open, or paste its names.`,
  } satisfies Record<ListGuess, (detail: string) => string>,
  columns: 'Pick the columns',
  column: (place: number) => `Column ${format.number(place)}`,
  headerRows: 'Rows of titles and headings at the top',
  ignored: 'Not used',
  meanings: {
    first: 'First name',
    last: 'Last name',
    name: 'Full name',
    reversed: 'Full name, last name first',
    id: 'School ID',
    role: 'Role',
    status: 'Status',
  } satisfies Record<Meaning, string>,
  found: (count: number) => format.plural(count, { one: '# pupil found', other: '# pupils found' }),
  show: 'Names to show',
  short: 'Short names',
  full: 'Full names',
  inList: 'In the list',
  shownAs: 'Name to show',
  shownAsFor: (name: string) => `Name to show for ${name}`,
  already: 'Seems to be in the class already',
  skipped: (count: number) => format.plural(count, { one: '# row left out', other: '# rows left out' }),
  reasons: {
    'not-a-name': (row: string) => `${row}: not a name`,
    'not-a-pupil': (row: string) => `${row}: not a pupil`,
    left: (row: string) => `${row}: has left`,
    repeated: (row: string) => `${row}: listed twice`,
  } satisfies Record<SkipReason, (row: string) => string>,
  add: (count: number) => format.plural(count, { one: 'Add # pupil', other: 'Add # pupils' }),
  preview: 'Preview',
  nothing: 'Paste some names or choose a file. You can check them here before anything is sent.',
  added: (count: number) => format.plural(count, { one: '# pupil added.', other: '# pupils added.' }),
});

export type ListWords = ReturnType<typeof catalogue>;
export const list: Catalogue<ListWords> = catalogue;
