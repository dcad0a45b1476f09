import { expect, test } from 'vitest';
import { cards } from '../games/cards.ts';
import { formatFor } from './format.ts';
import { loadWords, pickLocale } from './index.ts';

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

const catalogues = Object.entries(import.meta.glob(['./catalogues.ts', '../games/*/words/index.ts'], { eager: true }))
  .flatMap(([file, exports]) => Object.entries(exports).map(([name, text]) => [`${name} in ${file}`, text]))
  .map(([name, text]) => [name, (language) => loadWords(language, text)]);
const homeCards = [
  'the home page’s cards',
  (language) => Object.values(cards).map(({ card }) => card?.words[language]),
];

test.each([...catalogues, homeCards])('no sentence of %s is left in English', async (_, wordsIn) => {
  const english = new Map(leaves(await wordsIn('en')));
  const isSentence = (text) => typeof text === 'string' && text.split(' ').length > 3;
  const spanish = leaves(await wordsIn('es'));
  expect(spanish.length).toBeGreaterThan(0);
  expect(spanish.filter(([path, text]) => isSentence(text) && english.get(path) === text)).toEqual([]);
});
