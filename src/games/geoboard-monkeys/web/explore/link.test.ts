import { expect, test } from 'vitest';
import { at } from '../../rules/testing/placements.ts';
import { readBoard, routeTo } from './link.ts';

const read = (route) => readBoard(new URLSearchParams(route.split('?')[1]));

test('a link gives back its monkeys in their order', () => {
  const monkeys = at('0,0 4,0 4,2 2,2 2,4 0,4 0,2');
  expect(read(routeTo(monkeys))).toEqual({ monkeys, broken: false });
});

test('a broken link keeps what can be read', () => {
  expect(read('?monkeys=5,1_8,6_99,1_oops_5,8_2,6_5,1')).toEqual({ monkeys: at('5,1 8,6 5,8 2,6'), broken: true });
});
