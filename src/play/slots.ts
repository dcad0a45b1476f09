// A player has one slot for each game, which holds the run in progress.
import type { Difficulty } from '../engine/game.ts';
import type { SavedRun } from '../engine/saved.ts';
import { type RunRecord, stoppedRecord } from './record.ts';

/** The game that a link, a teacher or a command line asks for. What it leaves out may be anything. */
export interface Wanted {
  seed?: string;
  options: { difficulty?: Difficulty } & Record<string, unknown>;
}

export function fits(run: SavedRun, { seed = run.seed, options }: Wanted): boolean {
  const saved: Record<string, unknown> = run.options;
  const same = ([name, value]: [string, unknown]): boolean => JSON.stringify(saved[name]) === JSON.stringify(value);
  return seed === run.seed && Object.entries(options).every(same);
}

export const latestFirst = (a: { updatedAt: number }, b: { updatedAt: number }): number => b.updatedAt - a.updatedAt;

/** Stopped copies of the runs that must give up their slot: to a `favoured` run, or else to the one played last. */
export function displaced(
  records: readonly RunRecord[],
  favoured: (record: RunRecord) => boolean = () => false,
): RunRecord[] {
  const filled = new Set<string>();
  return records
    .filter(({ status }) => status === 'playing')
    .sort((a, b) => Number(favoured(b)) - Number(favoured(a)) || latestFirst(a, b))
    .flatMap((record) => {
      const slot = JSON.stringify([record.player, record.run.game]);
      if (filled.has(slot)) return stoppedRecord(record);
      filled.add(slot);
      return [];
    });
}
