import * as v from 'valibot';
import type { Upload } from '../../../classroom/requests.ts';
import { check } from '../../../engine/check.ts';
import { rulesOf } from '../../../engine/open.ts';
import { MAX_MOVES } from '../../../engine/saved.ts';
import { allGames } from '../../../games/rules.ts';
import type { Queries, RunRow } from '../database/database.ts';
import { Refusal, refusingAs } from '../refusal.ts';
import { hashOf } from '../secrets.ts';
import { findRun, movesOf } from './runs.ts';
import { refusedMove } from './sessions.ts';

/** An upload as the rules' schemas spell it, so that equal moves are equal text. */
export interface Sent {
  opening: string;
  from: number;
  moves: string[];
}

export function sentOf({ from, run }: Upload): Sent {
  if (from + run.moves.length > MAX_MOVES) throw new Refusal('bad-run', 'A run holds at most 20,000 moves.');
  const game = refusingAs('bad-run', () => rulesOf(allGames, run));
  const options = refusingAs('bad-run', () => check(game.options, run.options, `Bad option for ${game.id}`));
  const moves = run.moves.map((move, index) => {
    const parsed = v.safeParse(game.move, move, { abortEarly: true });
    if (!parsed.success) throw refusedMove(from + index, 'invalid-move');
    return JSON.stringify(parsed.output);
  });
  const opening = JSON.stringify({ format: run.format, game: game.id, rules: run.rules, seed: run.seed, options });
  return { opening, from, moves };
}

/** Where an upload belongs. Its first `shared` moves are those of `stored`, or else of `parent`. */
export interface Branch {
  id: string;
  shared: number;
  stored?: RunRow;
  parent?: RunRow;
}

/** The same parting always gives the same id, so a repeated upload finds the branch that it made. */
export function branchId(id: string, parting: string): string {
  return hashOf(`${id}\n${parting}`).slice(0, 22);
}

/** Follows the upload from the run that it names to the one that it agrees with, which may not exist yet. */
export async function findBranch(
  queries: Queries,
  { pupil, id, named }: { pupil: string; id: string; named: RunRow | undefined },
  { opening, from, moves }: Sent,
): Promise<Branch> {
  let branch: Branch = { id, shared: 0 };
  for (let stored = named; ; stored = await findRun(queries, pupil, branch.id)) {
    if (from > (stored?.opening === opening ? stored.moves : branch.shared)) {
      throw new Refusal('missing-moves', `The server lacks some of this run's first ${from} moves. Send it from 0.`);
    }
    if (!stored) return branch;
    if (stored.opening !== opening) {
      branch = { ...branch, id: branchId(branch.id, opening) };
      continue;
    }
    const overlap = await movesOf(queries, stored.key, from, Math.min(stored.moves, from + moves.length));
    const parting = overlap.findIndex((move, index) => move !== moves[index]);
    if (parting < 0) return { id: branch.id, shared: from + overlap.length, stored };
    const shared = from + parting;
    branch = { id: branchId(branch.id, `${shared} ${moves[parting]}`), shared, parent: stored };
  }
}
