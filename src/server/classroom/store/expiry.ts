import type { ClassRow, Database } from '../database/database.ts';

const HOUR_MS = 3_600_000;

export function expiryOf(usedAt: number, keepMonths: number): number | null {
  if (keepMonths === 0) return null;
  const date = new Date(usedAt);
  return date.setUTCMonth(date.getUTCMonth() + keepMonths);
}

/** Writes at most once an hour, so that a class's pupils do not queue for its row. */
export async function noteUse(database: Database, { id, used_at }: Pick<ClassRow, 'id' | 'used_at'>): Promise<void> {
  const now = Date.now();
  if (now - used_at < HOUR_MS) return;
  await database.write((queries) =>
    queries.updateTable('classes').set({ used_at: now }).where('id', '=', id).execute(),
  );
}

export async function deleteExpired(database: Database, keepMonths: number): Promise<void> {
  for (const { id, used_at } of await database.read.selectFrom('classes').select(['id', 'used_at']).execute()) {
    if ((expiryOf(used_at, keepMonths) ?? Infinity) > Date.now()) continue;
    await database.erase((queries) =>
      queries.deleteFrom('classes').where('id', '=', id).where('used_at', '=', used_at).execute(),
    );
  }
}
