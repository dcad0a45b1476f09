import { expect, test } from 'vitest';
import { figureAsPlaced } from '../../rules/figure.ts';
import { at } from '../../rules/testing/placements.ts';
import { readBoard, routeTo } from './link.ts';
import { turned } from './turn.ts';

const read = (route) => readBoard(new URLSearchParams(route.split('?')[1]));
const plain = { held: [], turn: 0, hide: undefined };

test('a link gives back its monkeys in their order', () => {
  const monkeys = at('0,0 4,0 4,2 2,2 2,4 0,4 0,2');
  expect(read(routeTo(monkeys))).toEqual({ monkeys, showing: plain, broken: false });
});

test('a broken link keeps what can be read', () => {
  const monkeys = at('5,1 8,6 5,8 2,6');
  expect(read('?monkeys=5,1_8,6_99,1_oops_5,8_2,6_5,1&turn=x')).toEqual({ monkeys, showing: plain, broken: true });
});

test('a link keeps a second shape, a turn and what is hidden', () => {
  const [monkeys, showing] = [at('0,0 4,0 4,2'), { held: at('5,5 7,5 7,7 5,7'), turn: 45, hide: 'all' }];
  expect(read(routeTo(monkeys, showing))).toEqual({ monkeys, showing, broken: false });
});

test('a shape turns clockwise about its middle, and slides to stay on the board', () => {
  const rounded = (points) =>
    points.map(({ x, y }) => ({ x: Math.round(x * 1e6) / 1e6, y: Math.round(y * 1e6) / 1e6 }));
  const turn = (monkeys) => turned(figureAsPlaced(at(monkeys)), 90);
  expect(rounded(turn('3,4 7,4 3,6').outline)).toEqual(at('4,7 4,3 6,7'));
  expect(rounded(turn('3,0 7,0 3,2').outline)).toEqual(at('4,4 4,0 6,4'));
  expect(rounded(turn('3,4 7,4 3,6').rightAngles)).toEqual(at('4,7'));
});
