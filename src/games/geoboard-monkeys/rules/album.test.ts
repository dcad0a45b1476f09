import { expect, test } from 'vitest';
import { openRun } from '../../../engine/open.ts';
import { albumOf, wonRounds } from './album.ts';
import { geoboardMonkeys } from './game.ts';
import { at } from './testing/placements.ts';
import { generate, playTo, start } from './testing/play.ts';

const SQUARE = at('0,0 2,0 2,2 0,2');

test('a lost monkey and a hint each cost their own round a star, after a reload too', () => {
  const session = start();
  session.play({ type: 'hint', monkeys: [] });
  playTo(session, 'triangle');
  generate(session, SQUARE);
  playTo(session, 'hexagon');
  generate(session, SQUARE);
  session.play({ type: 'hint', monkeys: [] });
  playTo(session, 'rhombus');
  generate(session, SQUARE);
  playTo(session, 'parallelogram');
  const { steps } = openRun([geoboardMonkeys], session.toJSON());
  expect(wonRounds(steps).map(({ stars }) => stars)).toEqual([2, 2, 1, 3, 3, 3]);
});

test('the album keeps each different shape once, the latest first, with the best stars', () => {
  const runs = ['0,0 2,0 2,2 0,2', '7,7 7,5 5,5 5,7', '1,0 3,1 2,3 0,2'].map((placed, index) => {
    const session = start();
    if (index > 0) session.play({ type: 'hint', monkeys: [] });
    generate(session, at(placed));
    return session.steps;
  });
  const [squares, triangles] = albumOf(runs);
  expect(squares).toMatchObject({ shape: 'square', stars: 3, built: [{ area: 5 }, { area: 4 }] });
  expect(triangles).toEqual({ shape: 'triangle', stars: 0, built: [] });
});
