import { expect, test } from 'vitest';
import { cards } from '../games/cards.ts';
import { gameIds } from '../games/rules.ts';
import { formatFor } from './format.ts';
import { languages, loadWords, pickLocale } from './index.ts';

test.each([
  [['es-MX', 'en'], undefined, 'es-MX'],
  [['zz-ZZ', 'es', 'en'], undefined, 'es'],
  [['en_GB.UTF-8'], undefined, 'en-GB'],
  [['C.UTF-8', 'POSIX', '', '!!'], undefined, 'en'],
  [['en-GB'], 'es', 'es'],
  [['es-ES', 'en-GB'], 'en', 'en-GB'],
])('the system’s %j with the choice %s gives %s', (system, chosen, locale) => {
  expect(pickLocale(system, chosen)).toBe(locale);
});

test('numbers and plurals follow the locale', () => {
  const forms = { one: '# try', other: '# tries' };
  expect([0, 1, 12000].map((count) => formatFor('en').plural(count, forms))).toEqual([
    '0 tries',
    '1 try',
    '12,000 tries',
  ]);
  expect(formatFor('es-ES').number(12000)).toBe('12.000');
  expect(['en-GB', 'en-AU', 'en-US', 'en'].map((tag) => formatFor(tag).british)).toEqual([true, true, false, false]);
});

const leaves = (value, path = '') =>
  typeof value === 'object' && value !== null
    ? Object.entries(value).flatMap(([key, inner]) => leaves(inner, `${path}.${key}`))
    : [[path, value]];

/** A catalogue, with the files that it holds for each game. */
async function everythingIn(language, name) {
  const words = await loadWords(language, name);
  if (name === 'home') return [words, cards.map((card) => Object.values(words.card(card.name)))];
  return name === 'terminal' ? [words, gameIds.map(words.game)] : words;
}

test.each(Object.keys(languages.en.catalogues))('no sentence of %s is left in English', async (name) => {
  const english = new Map(leaves(await everythingIn('en', name)));
  const isSentence = (text) => typeof text === 'string' && text.split(' ').length > 3;
  const spanish = leaves(await everythingIn('es', name));
  expect(spanish.length).toBeGreaterThan(0);
  expect(spanish.filter(([path, text]) => isSentence(text) && english.get(path) === text)).toEqual([]);
});

test.each(['en', 'en-US', 'en-GB', 'en-IN', 'es', 'es-MX'])(
  'every short cut writes a number as Intl does, in %s',
  (locale) => {
    const values = [0, 7, 999, 1000, 10_000, 123_456, 1_000_000, -1000, 1000.5];
    expect(values.map((value) => formatFor(locale).number(value))).toEqual(
      values.map(new Intl.NumberFormat(locale).format),
    );
  },
);
