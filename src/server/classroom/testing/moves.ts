import type { Upload } from '../../../classroom/requests.ts';

type Move = { type: string; monkeys: { x: number; y: number }[] };

function build(...corners: [number, number][]): Move {
  return { type: 'generate', monkeys: corners.map(([x, y]) => ({ x, y })) };
}

// Geoboard Monkeys asks for a square, and then a triangle.
export const SQUARE: Move = build([0, 0], [2, 0], [2, 2], [0, 2]);
export const RECTANGLE: Move = build([0, 0], [3, 0], [3, 1], [0, 1]);
export const RHOMBUS: Move = build([0, 1], [2, 0], [4, 1], [2, 2]);
export const TRIANGLE: Move = build([0, 0], [3, 0], [0, 1]);
export const FLAT: Move = build([0, 0], [1, 0], [2, 0], [0, 2]);
export const HINT: Move = { type: 'hint', monkeys: [] };

export function geoboard(moves: unknown[], from: number = 0): Upload {
  const run = { format: 1, game: 'geoboard-monkeys', rules: 1, seed: 'tuesday', moves };
  return {
    startedAt: 1000,
    age: 0,
    chosenSeed: false,
    stopped: false,
    from,
    run: { ...run, options: { difficulty: 'easy' } },
  };
}
