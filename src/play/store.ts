import { extendsRun } from '../engine/saved.ts';
import type { RunRecord } from './record.ts';

/** Where a change to the stored runs came from. */
export type Source = 'here' | 'tab' | 'backup' | 'device';

/** `stale`: it has been played on or ended elsewhere. `unsaved`: it is only in memory, and will be offered again. */
export type SaveOutcome = 'saved' | 'stale' | 'unsaved';

/** It is given the record if the change was to one alone, and was made on this page. */
export type Listener = (source: Source, record?: RunRecord) => void;

/** Where runs are kept. A read includes every save that was begun before it. */
export interface RunStore {
  /** The latest first. There is more than one only if two places played at once. */
  inProgress(player: string, game: string): Promise<RunRecord[]>;
  read(id: string): Promise<RunRecord | undefined>;
  save(record: RunRecord, source?: Source): Promise<SaveOutcome>;
  /** Hears of a run that the rules would not open. It must be kept as it is. */
  passOver(record: RunRecord): void;
  /** Tells of each change, and gives the way to stop. */
  subscribe(listener: Listener): () => void;
}

/** Whether a record may be written over its stored self, which it may only if no move or ending would be lost. */
export function mayReplace(record: RunRecord, stored: RunRecord, source: Source = 'here'): boolean {
  // Only the server can say that a run which was stopped here had gone further.
  const wentFurther = source === 'device' && record.run.moves.length > stored.run.moves.length;
  return (
    extendsRun(record.run, stored.run) &&
    (stored.status === 'playing' || stored.status === record.status || wentFurther)
  );
}
