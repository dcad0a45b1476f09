import * as v from 'valibot';
import { expect, test, vi } from 'vitest';
import { joiningSchema, newClassSchema } from './requests.ts';

test('a name is tidied into one line, and its length counts composed characters', () => {
  expect(v.parse(newClassSchema, { name: '  Zoe\u0308\t\n O.\u0000' })).toEqual({ name: 'Zoë O.' });
  expect(v.parse(newClassSchema, { name: 'e\u0308'.repeat(100) })).toEqual({ name: 'ë'.repeat(100) });
});

test('a huge name is refused without being normalised', () => {
  const normalize = vi.spyOn(String.prototype, 'normalize');
  const { issues } = v.safeParse(joiningSchema, { initials: 'a'.padEnd(2000, '\u0301\u0316') });
  const calls = normalize.mock.calls.length;
  normalize.mockRestore();
  expect([issues?.[0].message, calls]).toEqual(['must be at most 100 characters', 0]);
});
