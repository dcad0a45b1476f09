import type { Tables } from './database.ts';

/** A table's primary key, and the column that names each row's parent. */
interface Place {
  key: readonly string[];
  parent?: readonly [column: string, table: keyof Tables];
}

/** What backups and restores copy, parents first. Null marks what a server notes for itself, which stays behind. */
export const TABLES: Record<keyof Tables, Place | null> = {
  classes: { key: ['id'] },
  lessons: { key: ['class_id', 'number'], parent: ['class_id', 'classes'] },
  pupils: { key: ['id'], parent: ['class_id', 'classes'] },
  runs: { key: ['key'], parent: ['pupil_id', 'pupils'] },
  moves: { key: ['run_key', 'number'], parent: ['run_key', 'runs'] },
  skills: { key: ['pupil_id', 'skill'], parent: ['pupil_id', 'pupils'] },
  addresses: null,
  idle_classes: null,
  probes: null,
  migrations: null,
};
