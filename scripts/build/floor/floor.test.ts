import { expect, test } from 'vitest';
import { checkScript } from './scripts.ts';
import { checkStyles } from './styles.ts';

const features = (findings) => findings.map(({ feature }) => feature);

test.each([
  ['list.toSorted()', '.toSorted'],
  ['Object.groupBy(list, key)', 'Object.groupBy'],
  ['AbortSignal.any(signals)', 'AbortSignal.any'],
  ['new CompressionStream("gzip")', 'CompressionStream'],
  ['new Intl.Segmenter()', 'Segmenter'],
  ['window.requestIdleCallback(work)', 'requestIdleCallback'],
  ['addEventListener("scrollend", work)', 'the event scrollend'],
  ['/(?<!a)b/', 'lookbehind in a regular expression'],
  ['new RegExp(`(?<=a)b`)', 'lookbehind in a regular expression'],
  ['/[a--b]/v', 'the flag v in a regular expression'],
  ['<div popover="auto" />', 'the attribute popover'],
])('a script may not have %s', (code, feature) => {
  expect(features(checkScript('a.tsx', code))).toEqual([feature]);
});

test('a script may use what the floor has, and its own names', () => {
  const code = 'list.at(-1); structuredClone(list); /(?<a>b)(?=c)/; const own = { toSorted() {} }; own.toSorted()';
  expect(checkScript('a.ts', code)).toEqual([]);
});

test.each([
  ['a{color:color-mix(in srgb,red,blue)}', 'color-mix()'],
  ['a{grid-template-columns:subgrid}', 'grid-template-columns: subgrid'],
  ['a{height:1lh}', 'the unit lh'],
  ['a{user-select:none}', 'user-select'],
  ['a:user-valid{top:0}', ':user-valid'],
  ['@starting-style{a{top:0}}', '@starting-style'],
  ['@media (width<5px){a{top:0}}', 'a range in @media (width<5px)'],
  ['@media not (min-width:5px){a{top:0}}', '"or", "not" or a group in @media not (min-width:5px)'],
  ['@media (min-aspect-ratio:1){a{top:0}}', 'a ratio with no slash in @media (min-aspect-ratio:1)'],
])('a style sheet may not have %s', (css, feature) => {
  expect(features(checkStyles(css))).toEqual([feature]);
});

test('a style sheet may use what the floor has, a prefix, and what it asks about first', () => {
  const css = 'a:has(b){-webkit-user-select:none;user-select:none;top:1cqh}@supports (top:1lh){a{top:1lh}}';
  expect(checkStyles(css)).toEqual([]);
});
