import { expect, test } from 'vitest';
import { chunks } from './chunks.ts';

/** Each module's file. A module is its size in KB, what it imports, and what it imports on demand. */
function filesOf(modules) {
  const ids = Object.keys(modules);
  const getModuleInfo = (id) => ({
    isEntry: id === 'page',
    importedIds: modules[id][1] ?? [],
    dynamicallyImportedIds: modules[id][2] ?? [],
    importers: ids.filter((other) => modules[other][1]?.includes(id)),
    dynamicImporters: ids.filter((other) => modules[other][2]?.includes(id)),
  });
  const { name } = chunks((id) => modules[id][0] * 1000);
  const files = new Map();
  for (const id of ids) {
    const file = name(id, { getModuleInfo });
    files.set(file, [...(files.get(file) ?? []), id]);
  }
  return [...files.values()];
}

test('a small shared module joins another file, and a large one has its own', () => {
  const files = filesOf({
    page: [50, [], ['a', 'b', 'c']],
    a: [50, ['small', 'large']],
    b: [50, ['small', 'large']],
    c: [50, ['small']],
    small: [1],
    large: [50],
  });
  expect(files).toEqual([['page', 'small'], ['a'], ['b'], ['c'], ['large']]);
});

test('a world’s skills stay out of the shell and out of each other’s files, however many there are', () => {
  const skills = Array.from({ length: 40 }, (_, index) => `skill${index}`);
  const files = filesOf({
    page: [50, [], ['world', 'other']],
    other: [50],
    world: [50, ['kit'], skills],
    kit: [20],
    ...Object.fromEntries(skills.map((skill) => [skill, [8, ['kit']]])),
  });
  expect(files).toEqual([['page'], ['other'], ['world', 'kit'], ...skills.map((skill) => [skill])]);
});

test('a dialog that is fetched on demand stays out of the screen that opens it', () => {
  const files = filesOf({ page: [50, [], ['play']], play: [50, [], ['dialog']], dialog: [2] });
  expect(files).toEqual([['page'], ['play'], ['dialog']]);
});
