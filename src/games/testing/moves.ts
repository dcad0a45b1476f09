import fc from 'fast-check';

const house = fc.integer({ min: 0, max: 8 });
const houses = fc.array(house, { minLength: 1, maxLength: 2 });
const coordinate = fc.integer({ min: 0, max: 10 });
const monkeys = fc.array(fc.record({ x: coordinate, y: coordinate }), { minLength: 2, maxLength: 6 });
const move = (types, fields = {}) =>
  fc.record({ type: fc.constantFrom(...types), ...fields }, { noNullPrototype: true });

/** For each game, moves of the right shape. Some of them are against the rules. */
export const likelyMoves = {
  'geoboard-monkeys': move(['generate', 'generate', 'hint'], { monkeys }),
  'number-cruncher': fc.oneof(move(['guess'], { value: fc.integer({ min: -1, max: 21 }) }), move(['hint'])),
  'grinch-heist': fc.oneof(
    move(['sneak', 'grab', 'suit'], { house }),
    move(['sack'], { houses }),
    move(['hide', 'hint']),
  ),
  'whoville-guard': fc.oneof(
    move(['block'], { houses }),
    move(['clue'], { house }),
    move(['take'], { powerUp: fc.constantFrom('clue', 'double-block') }),
    move(['hint']),
  ),
  'shape-puzzles': move(['answer', 'answer', 'answer', 'hint'], {
    answer: fc.oneof(monkeys, fc.uniqueArray(fc.integer({ min: 0, max: 5 }), { maxLength: 4 })),
  }),
  'number-puzzles': move(['answer', 'answer', 'answer', 'hint'], { answer: fc.integer({ min: -1, max: 21 }) }),
  'chance-puzzles': move(['answer', 'answer', 'answer', 'hint'], {
    answer: fc.oneof(house, fc.tuple(house, house), fc.constantFrom('impossible', 'even', 'likely', 'same', 'more')),
  }),
};

/** The move that a hint recommends. */
export function hintedMove(run) {
  const [hint] = run.play({ type: 'hint' }).events;
  if (hint.solution) return { type: 'generate', monkeys: hint.solution };
  return hint.move ?? { type: 'guess', value: hint.guess };
}
