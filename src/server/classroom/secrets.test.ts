import { expect, test } from 'vitest';
import { CODE_CHARACTERS, printCode, readCode } from '../../classroom/codes.ts';
import { freshCode } from './secrets.ts';

test('codes differ, use every character, spell nothing, and read back as printed', () => {
  const codes = Array.from({ length: 2000 }, freshCode);
  expect(new Set(codes).size).toBe(2000);
  expect(new Set(codes.join(''))).toEqual(new Set(CODE_CHARACTERS));
  expect(codes.filter((code) => /[AEIOUY0134]|[A-Z]{3}/.test(code))).toEqual([]);
  expect(codes.map((code) => readCode(printCode(code)))).toEqual(codes);
});
