import fc from 'fast-check';
import type { Upload } from '../../src/classroom/requests.ts';
import { difficulties } from '../../src/engine/game.ts';
import { streamsOf } from '../../src/engine/random.ts';
import type { SavedRun } from '../../src/engine/saved.ts';
import { Session } from '../../src/engine/session.ts';
import { gamesWith } from '../../src/games/index.ts';
import { type GameId, gameOf } from '../../src/games/rules.ts';
import { hintedMove, likelyMoves } from '../../src/games/testing/moves.ts';
import { playedSet, setGames } from '../sets.ts';

const RUNS_A_GAME = 10;
const MOST_TRIES = 120;
const SETS_A_LESSON = 12;
const WAYS_TO_ANSWER = 10;

/** A pupil who plays well two times in three, and otherwise anyhow. */
function played(game: GameId, index: number): SavedRun {
  const session = new Session(gameOf(game), `run ${index}`);
  const random = streamsOf(game)(`choices ${index}`);
  for (const anyhow of fc.sample<unknown>(likelyMoves[game], { seed: index, numRuns: MOST_TRIES })) {
    if (!session.result) session.play(random.int(1, 3) > 1 ? hintedMove(session) : anyhow);
  }
  const run = session.toJSON();
  // A hint costs the server almost nothing, so hints would flatter it.
  return { ...run, moves: run.moves.filter(({ type }) => type !== 'hint') };
}

/** Whole runs of every game, played beforehand so that sending them costs the benchmark little. */
export function playedRuns(): SavedRun[] {
  return Array.from({ length: RUNS_A_GAME }, (_, index) => gamesWith('home').map((game) => played(game, index))).flat();
}

/** For each of a few kinds of pupil, the same mixed sets of every world and strength, answered their own way. */
export function playedSets(): SavedRun[][] {
  return Array.from({ length: WAYS_TO_ANSWER }, (_, child) =>
    Array.from({ length: SETS_A_LESSON }, (_, index) => {
      const difficulty = difficulties[Math.floor(index / setGames.length) % difficulties.length];
      return playedSet(setGames[index % setGames.length], `set ${index}`, { difficulty }, `${child}`).toJSON();
    }),
  );
}

export function partOf(run: SavedRun, from: number, to?: number): Upload {
  return {
    startedAt: 1,
    age: 0,
    chosenSeed: false,
    stopped: false,
    from,
    run: { ...run, moves: run.moves.slice(from, to) },
  };
}
