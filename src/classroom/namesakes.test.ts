import { expect, test } from 'vitest';
import { toldApart } from './namesakes.ts';

test.each([
  ['Sam,Ana,Sam,Sam B.', 'Sam #1,Ana,Sam #2,Sam B.'],
  ['Zoë,ZOE', 'Zoë #1,ZOE #2'],
  ['राम,रमा', 'राम,रमा'],
  ['JS,JS 2,JS 3', 'JS,JS 2,JS 3'],
  ['李明,李华,😀,🙂,李明', '李明 #1,李华,😀,🙂,李明 #2'],
])('%s are shown as %s', (names, shown) => {
  const pupils = toldApart(names.split(',').map((name) => ({ name })));
  expect(pupils.map(({ name }) => name).join()).toBe(shown);
});
