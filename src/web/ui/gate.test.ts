import { expect, test } from 'vitest';
import { isSecondHalf } from './gate.ts';

const press = (hand, more) => ({ hand, time: 0, control: 'a', spot: { x: 50, y: 50 }, ...more });
const once = { says: 'once' };
const repeatable = { says: 'repeatable' };

test.each([
  ['a double click, whatever is under it by then', true, 'mouse', {}, { clicks: 2, control: 'b', time: 450 }],
  ['two single clicks', false, 'mouse', {}, { clicks: 1, time: 100 }],
  ['two quick clicks on what costs something', true, 'mouse', once, { clicks: 1, time: 100 }],
  ['a double click on a keypad', false, 'mouse', repeatable, { ...repeatable, clicks: 2 }],
  ['a slow double tap', true, 'touch', {}, { time: 590, spot: { x: 58, y: 56 } }],
  ['a double tap that lands on a keypad', true, 'touch', {}, { ...repeatable, control: 'b', time: 200 }],
  ['a double tap on a keypad', false, 'touch', repeatable, { ...repeatable, time: 200 }],
  ['a tap on the next tree', false, 'touch', {}, { control: 'b', time: 100, spot: { x: 75, y: 50 } }],
  ['a later tap', false, 'touch', once, { time: 600 }],
  ['a quick Enter on the next card', false, 'key', {}, { control: 'b', time: 20 }],
  ['a quick Enter after a move', true, 'key', once, { control: 'b', time: 340 }],
  ['a later Enter after a move', false, 'key', once, { time: 350 }],
  ['a quick Enter into a dialog', true, 'key', {}, { control: 'b', layer: 'help', time: 100 }],
  ['a key after a click', false, 'mouse', once, { hand: 'key', time: 10 }],
])('%s is half of a double press: %s', (_, expected, hand, first, second) => {
  expect(isSecondHalf(press(hand, first), press(hand, second))).toBe(expected);
});

test('a first press is never a second half', () => {
  expect(isSecondHalf(undefined, press('mouse', { clicks: 2 }))).toBe(false);
});
