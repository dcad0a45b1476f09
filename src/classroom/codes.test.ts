import { expect, test } from 'vitest';
import { printCode, readCode } from './codes.ts';

test.each(['CV7F-985T-K6F2', ' cv7f 985t k6f2\n', 'cv7f–985t—k6f2', 'ＣＶ７Ｆ９８５ＴＫ６Ｆ２', 'CU7F-9BST-KGFZ'])(
  '%j is read as the code',
  (typed) => expect(readCode(typed)).toBe('CV7F985TK6F2'),
);

test.each(['', 'CV7F-985T-K6F', 'CV7F-985T-K6F22', 'CV7F-985T-K6FA'])('%j is no code', (typed) => {
  expect(readCode(typed)).toBeUndefined();
});

test('a code is printed in groups of four', () => {
  expect(printCode('CV7F985TK6F2')).toBe('CV7F-985T-K6F2');
});
