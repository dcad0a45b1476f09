import { expect, test } from 'vitest';
import { csvOf } from './csv.ts';

test('a file has a byte-order mark, numbers as they are, and nothing for null', () => {
  expect(
    csvOf(
      [
        ['Name', 'Skill'],
        ['Zoë', -0.5],
        ['Sam', null],
      ],
      'en',
    ),
  ).toBe('\uFEFFName,Skill\r\nZoë,-0.5\r\nSam,\r\n');
});

test.each([
  ['=1+1', "'=1+1"],
  ['+1', "'+1"],
  ['-1', "'-1"],
  ['@Al', "'@Al"],
  [' =1', "' =1"],
  ['Al;=1+1', `"Al;'=1+1"`],
  ['Al,=1+1', `"Al,'=1+1"`],
  ['Reyes, "Ana"', '"Reyes, ""Ana"""'],
  ["O'Brien", "O'Brien"],
  ['Mary-Jo', 'Mary-Jo'],
  ['<b>Al</b>', '<b>Al</b>'],
])('%s is written as %s', (cell, written) => {
  expect(csvOf([[cell]], 'en')).toBe(`\uFEFF${written}\r\n`);
});

test.each([
  ['es-ES', ';'],
  ['es-AR', ';'],
  ['de', ';'],
  ['es-MX', ','],
  ['en-GB', ','],
])('in %s, cells are parted by %s', (locale, separator) => {
  expect(csvOf([['Ana', 3]], locale)).toBe(`\uFEFFAna${separator}3\r\n`);
});
