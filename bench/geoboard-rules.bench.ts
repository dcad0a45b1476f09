import { test } from '@playwright/test';
import { difficulties } from '../src/engine/game.ts';
import { streamsOf } from '../src/engine/random.ts';
import { judge } from '../src/games/geoboard-monkeys/judge.ts';
import { puzzleFor } from '../src/games/geoboard-monkeys/puzzle.ts';
import { cornerCounts, shapes } from '../src/games/geoboard-monkeys/shapes.ts';
import { solutionNear } from '../src/games/geoboard-monkeys/solve.ts';
import { at, scatter } from '../src/games/geoboard-monkeys/testing/placements.ts';
import { report } from './measure.ts';

const PLACEMENTS_PER_ROUND = 200;
/** Two rows of four, which no ring can join while turning at every monkey. */
const SLOW_OCTAGON = at('7,10 6,0 2,0 1,10 0,0 8,0 3,10 4,10');

function milliseconds(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The middle of three, so that one pause of the machine is not taken for a slow placement. */
function typicalMilliseconds(work: () => unknown): number {
  return [work, work, work].map(milliseconds).sort((a, b) => a - b)[1] as number;
}

test('Geoboard Monkeys: verdicts and hints', () => {
  const random = streamsOf('bench')('geoboard');
  const story = puzzleFor('octagon', 'easy', random);
  const firstVerdict = milliseconds(() => judge(SLOW_OCTAGON, { shape: 'octagon', specialCases: 'retry' }));
  const firstHint = milliseconds(() => solutionNear(SLOW_OCTAGON, 'octagon', story));
  report('first verdict, on the slow octagon', firstVerdict, 'ms', { most: 5 });
  report('first hint, on the slow octagon', firstHint, 'ms', { most: 50 });

  for (const difficulty of difficulties) {
    const verdicts: number[] = [];
    const hints: number[] = [];
    for (const shape of shapes) {
      for (let trial = 0; trial < PLACEMENTS_PER_ROUND; trial++) {
        const puzzle = puzzleFor(shape, difficulty, random);
        const count = trial % 2 ? cornerCounts[shape] : random.int(0, 12);
        const monkeys = scatter(random, count, puzzle.pinned, random.pick([3, 10, 10]));
        verdicts.push(typicalMilliseconds(() => judge(monkeys, { shape, area: puzzle.area, specialCases: 'retry' })));
        hints.push(typicalMilliseconds(() => solutionNear(monkeys, shape, puzzle)));
      }
    }
    report(`slowest of ${verdicts.length} verdicts, ${difficulty}`, Math.max(...verdicts), 'ms', { most: 5 });
    report(`slowest of ${hints.length} hints, ${difficulty}`, Math.max(...hints), 'ms', { most: 50 });
  }
});
