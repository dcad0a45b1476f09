import { expect, test } from 'vitest';
import { keyIn } from './routes.ts';

test.each([
  [' abcdefghijklmnop\n', 'abcdefghijklmnop'],
  ['who?goes=there&why!', 'who?goes=there&why!'],
  ['http://192.0.2.1:8080/#/teach?key=abcdefghijklmnop ', 'abcdefghijklmnop'],
  ['https://school.example/?from=mail#/teach?staff=who%3Fgoes%3Dthere', 'who?goes=there'],
  ['http://localhost/#/teach?staff=q8+Zx/41kPa+7w==', 'q8+Zx/41kPa+7w=='],
])('%j holds the key %s', (typed, key) => {
  expect(keyIn(typed)).toBe(key);
});
