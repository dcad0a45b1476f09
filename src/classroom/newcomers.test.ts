import { expect, test } from 'vitest';
import { fullName } from '../class-list/names.ts';
import { readClassList } from '../class-list/read.ts';
import { findMembers, shortNames } from './newcomers.ts';

test('short names show as much of the last name as tells pupils apart', () => {
  const short = (text: string, taken?: string[]) => shortNames(readClassList(text).pupils, taken);
  expect(short('Ana Reyes\nAna Ruiz\nána Smith\nSam Okafor')).toEqual(['Ana Re.', 'Ana Ru.', 'ána S.', 'Sam']);
  expect(short('Jo Li\nJo Lin\nJo')).toEqual(['Jo Li', 'Jo Lin', 'Jo']);
  expect(short('Ana Reyes\nAna Reyes')).toEqual(['Ana', 'Ana']);
  expect(short("Zoë O'Brien\nZoë Owen")).toEqual(["Zoë O'B.", 'Zoë Ow.']);
  expect(short('Sam Okafor', ['Sam'])).toEqual(['Sam O.']);
});

const CLASS = 'Sam Okafor\nAna Reyes\nMia Chen';

/** The questions that are asked, and who is new once `answers` are given. Members are written `name#ID`. */
function add(text: string, names: string[], answers: Record<string, number> = {}) {
  const { pupils } = readClassList(text);
  const members = names.map((id) => ({
    id,
    name: id.split('#')[0] ?? '',
    schoolId: id.split('#')[1] ?? '',
    removed: false,
  }));
  const { memberOf, questions } = findMembers(pupils, members, new Map(Object.entries(answers)));
  return [questions.map(({ member }) => member.name), pupils.filter((_, at) => !memberOf[at]).map(fullName)];
}

// biome-ignore format: a table
test.each([
  ['the same list', CLASS, ['Sam', 'Ana', 'Mia'], {}, [], []],
  ['a late pupil', 'Anabel Ruiz', ['Sam', 'Ana', 'Mia'], {}, [], ['Anabel Ruiz']],
  ['a late namesake', 'Ana Ruiz', ['Sam', 'Ana', 'Mia'], { Ana: -1 }, ['Ana'], ['Ana Ruiz']],
  ['one pupil again', 'Ana Reyes', ['Sam', 'Ana', 'Mia'], { Ana: 0 }, ['Ana'], []],
  ['the new list', `Ana Ruiz\n${CLASS}`, ['Sam', 'Ana', 'Mia'], { Ana: 2 }, ['Ana'], ['Ana Ruiz']],
  ['the new list again', `Ana Ruiz\n${CLASS}`, ['Sam', 'Ana', 'Mia', 'Ana R.'], {}, [], []],
  ['a third namesake', `Ana Gil\nAna Lee\n${CLASS}`, ['Sam', 'Ana R.', 'Mia', 'Ana G.'], {}, [], ['Ana Lee']],
  ['the very same name', `${CLASS}\nAna Reyes`, ['Sam', 'Ana', 'Mia'], {}, [], ['Ana Reyes']],
  ['whole names', 'Ana Ruiz\nAna Reyes', ['Ana Reyes'], {}, [], ['Ana Ruiz']],
  ['a renamed pupil', CLASS, ['Sam', 'Anita', 'Mia'], { Anita: 1 }, ['Anita'], []],
  ['IDs', 'Name,ID\nAna Ruiz,8\nAna Reyes,7', ['Anita#7', 'Ana#9'], {}, [], ['Ana Ruiz']],
])('%s adds each pupil once', (_, text, names, answers, asked, added) => {
  expect(add(text, names, answers)).toEqual([asked, added]);
});
