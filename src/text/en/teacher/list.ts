import type { DoubtKind } from '../../../class-list/doubts.ts';
import type { Meaning } from '../../../class-list/headings.ts';
import type { Layout } from '../../../class-list/layout.ts';
import type { SkipReason } from '../../../class-list/pupils.ts';
import type { ListProblem } from '../../../class-list/read.ts';
import type { Catalogue, Format } from '../../format.ts';

const meanings: Record<Meaning, string> = {
  first: 'First name',
  last: 'Last name',
  'second-last': 'Second last name',
  name: 'Full name',
  reversed: 'Full name (last name first)',
  id: 'School ID',
  role: 'Role',
  status: 'Status',
  year: 'Year group',
};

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
    'too-many-cells': () =>
      'This file holds too much. A list can have 1,000 columns and 500,000 cells. A workbook can have 50 sheets of 5,000 rows, and unpack to 4 MB a sheet and 20 MB in all. Copy the names and paste them instead.',
    'old-excel': () => 'This Excel file is in the old format, or has a password. Save it as .xlsx or CSV without one.',
    'not-a-list': () =>
      'This is not a list that can be read. Use .xlsx, or CSV or plain text in UTF-8, or paste the names.',
    unreadable: () => 'This file could not be opened. Choose it again, or paste the names.',
    empty: () => 'There are no pupils in this list.',
    'no-names': () => 'It is unclear which column holds the first names, or the full names.',
    'which-names': (columns: string) => `It is unclear which of these columns hold the pupils’ names: ${columns}.`,
    'too-many-pupils': () => 'This list is too long. A class can have up to 500 pupils.',
    'name-too-long': (start: string) => `“${start}” is too long. A name or ID can have up to 100 characters.`,
  } satisfies Record<ListProblem | 'unreadable', (detail: string) => string>,
  doubts: {
    'name-order': (name: string) => `Check that first and last names are the right way round, as in “${name}”.`,
    'one-or-two': (line: string) =>
      `Check “${line}”: it could be one pupil or two. Put each pupil on a line of their own.`,
    'which-sheet': (name: string) =>
      `These names are from the sheet “${name}”. For another sheet, save the workbook with that one open, or paste its names.`,
    garbled: (name: string) => `“${name}” looks garbled. Save the list as .xlsx or “CSV UTF-8”, or paste the names.`,
    'odd-name': (name: string) => `Check “${name}”: it may not be a pupil’s name.`,
    'same-name': (name: string) => `“${name}” is in the list more than once. Check that these are different pupils.`,
    'odd-id': (id: string) => `Check the ID “${id}”: two pupils have it, or it does not look like an ID.`,
    'unread-id': (column: string) =>
      `The column with “${column}” was not used. Check whether it holds the pupils’ IDs.`,
    'odd-role': (word: string) => `Check the rows that say “${word}”: they may be adults, or pupils who have left.`,
  } satisfies Record<DoubtKind, (detail: string) => string>,
  columns: 'Pick the columns',
  column: (place: number) => `Column ${format.number(place)}`,
  headerRows: 'Rows of titles and headings at the top',
  ignored: 'Not used',
  meanings,
  used(layout: Layout, sheet?: string) {
    const columns = layout.meanings.flatMap((meaning, at) => {
      const heading = layout.headings[at];
      return meaning ? `${meanings[meaning]} from ${heading ? `“${heading}”` : `column ${format.number(at + 1)}`}` : [];
    });
    return `Columns used${sheet ? ` in the sheet “${sheet}”` : ''}: ${columns.join(', ')}.`;
  },
  found: (count: number) => format.plural(count, { one: '# pupil found', other: '# pupils found' }),
  show: 'Names to show',
  short: 'Short names',
  full: 'Full names',
  inList: 'In the list',
  shownAs: 'Name to show',
  shownAsFor: (name: string) => `Name to show for ${name}`,
  already: (name: string) => `In the class already, as ${name}`,
  whoIs: (name: string) => `Your class already has “${name}”. Is that child in this list?`,
  choose: 'Choose…',
  sameChild: (name: string) => `Yes: ${name}`,
  anotherChild: 'No',
  answerFirst: 'Answer the question above',
  sameShown: (name: string) =>
    `More than one pupil would be shown as “${name}”. Add a letter or a nickname, so that each can find their own card.`,
  sameAsAnother: 'Same as another pupil',
  skipped: (count: number) =>
    count === 0 ? 'No rows left out.' : format.plural(count, { one: '# row left out:', other: '# rows left out:' }),
  reasons: {
    title: (row: string) => `${row}: above the list`,
    hidden: (row: string) => `${row}: hidden or filtered out`,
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
