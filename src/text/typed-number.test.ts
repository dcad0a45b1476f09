import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readTypedNumber } from './typed-number.ts';

test.each([
  [42, [' 42 ', '042', '４２', '+42', '٤٢', '४२', '\t42\n', '\u300042']],
  [1000, ['1,000', '1 000', '1.000', '1\u202f000', "1'000", '１，０００']],
  [100_000, ['100,000', '1,00,000']],
  [1_000_000, ['1.000.000', '1 000 000']],
  [0, ['0', '000']],
  [Number.MAX_SAFE_INTEGER, ['9'.repeat(400)]],
])('%i is read from %j', (value, texts) => {
  expect(texts.map(readTypedNumber)).toEqual(texts.map(() => ({ value })));
});

test.each([
  ['blank', ['', '   ']],
  ['not-a-number', ['abc', '1e3', '0x10', '4²', '4 5', '5a', '-', ',', 'Infinity']],
  ['decimal', ['4.5', '4,5', '.5', '0.500', '1,000.500', '1,00', '1/2', '４．５']],
  ['negative', ['-3', '−3', '- 3', '-1,000']],
])('%s is the reason for %j', (problem, texts) => {
  expect(texts.map(readTypedNumber)).toEqual(texts.map(() => ({ problem })));
});

test('it reads back any number in the game, as any of these places write it', () => {
  const formats = ['en', 'es', 'fr', 'de', 'de-CH', 'en-IN'].map((locale) => new Intl.NumberFormat(locale));
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 1_000_000 }), fc.constantFrom(...formats), (value, format) => {
      expect(readTypedNumber(format.format(value))).toEqual({ value });
    }),
    { seed: 1, numRuns: 500 },
  );
});
