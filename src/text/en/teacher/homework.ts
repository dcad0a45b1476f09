import type { Fault } from '../../../classroom/hand-in/pile.ts';
import type { Catalogue, Format } from '../../format.ts';

const catalogue = ({ number, plural }: Format) => ({
  title: 'Homework',
  about:
    'At the end of a set, each pupil gets a Hand in link to send you. Paste them all, and see the wall and who understands what.',
  open: 'Paste hand-in links',
  pages: 'Homework pages',
  tabs: { links: 'Links', wall: 'Wall', skills: 'Skills' },
  paste: 'Hand-in links',
  pasteAbout: 'Paste whole messages if you like: the links are picked out. Nothing leaves this browser.',
  read: 'Read the links',
  noLinks: 'There is no hand-in link in that text. One holds “#/hand-in/” and ends in “-end”.',
  tooMany: (most: number) => `This page holds up to ${number(most)} links. Clear it, or paste fewer.`,
  tooLong: (most: number) => `That text has over ${number(most)} characters. Paste it a part at a time.`,
  nothingYet: 'Paste your pupils’ hand-in links first.',
  task: 'Task',
  taskOf: (name: string, count: number) => `${name} (${plural(count, { one: '# link', other: '# links' })})`,
  ownPuzzles: 'different for each pupil',
  handedIn: (count: number) => `${number(count)} handed in`,
  pupil: 'Pupil',
  result: 'Result',
  alone: (count: number, all: number) => `${number(count)} of ${number(all)} alone`,
  hints: (count: number) => plural(count, { one: '# hint', other: '# hints' }),
  skipped: (count: number) => plural(count, { one: '# link skipped', other: '# links skipped' }),
  link: (place: number, initials: string) => `Link ${number(place)}${initials && ` (${initials})`}`,
  faults: {
    'cut-off': 'Cut off. Ask for the whole link again.',
    changed: 'Changed since it was made. Ask for it again.',
    'too-long': 'Too long to be a hand-in link.',
    newer: 'From a newer version of the arcade. Reload this page.',
    'not-hand-in': 'Not a hand-in link. Pupils get theirs at the end, by pressing Hand in.',
    repeated: 'Repeated. It counts once.',
    'other-task': 'For another task.',
  } satisfies Record<Fault, string>,
  noSkills: 'Skills come from sets of puzzles, and this task has none that are measured.',
  clear: 'Clear the links',
  clearAbout: 'This browser keeps the links until you clear them. To see them again, paste them again.',
  one: {
    title: (initials: string) => `Work from ${initials}`,
    unread: 'This link cannot be read',
    forPupil: 'Is it yours? Send this link to your teacher.',
    add: 'I’m the teacher: add it to Homework',
  },
});

export type HomeworkWords = ReturnType<typeof catalogue>;
export const homework: Catalogue<HomeworkWords> = catalogue;
