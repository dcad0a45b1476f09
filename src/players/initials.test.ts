import { expect, test } from 'vitest';
import { readInitials } from './initials.ts';

test.each([
  ['js', 'JS'],
  [' J. S. ', 'JS'],
  ['a-m', 'AM'],
  ['é', 'É'],
  ['e\u0301ña', 'ÉÑA'],
  ['жук', 'ЖУК'],
  ['李小龙', '李小龙'],
  ['مر', 'مر'],
  ['किरण', 'किरण'],
  ['ßab', 'ßAB'],
  ['𠮷田', '𠮷田'],
])('%s gives the initials %s', (typed, initials) => {
  expect(readInitials(typed)).toEqual({ initials });
});

test.each([
  ['', 'blank'],
  [' . ', 'blank'],
  ['a1', 'not-letters'],
  ['<b>', 'not-letters'],
  ['🐒', 'not-letters'],
  ['abcd', 'too-long'],
  [`a${'\u0301'.repeat(100)}`, 'too-long'],
  ['a.s.s', 'rude'],
  ['ＷＴＦ', 'rude'],
])('%s is refused as %s', (typed, problem) => {
  expect(readInitials(typed)).toEqual({ problem });
});
