// A clock can be wrong by years, so a date alone never deletes a class. The server also counts the days that it has
// itself seen the class go unused, and a jump of the clock counts as one.

import type { ClassRow, Database, IdleRow } from '../database/database.ts';
import { dayOf, log, logFault } from '../log.ts';

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
const NOTICE_DAYS = 30;
/** A school year and its holidays. */
const LONG_UNUSED_MONTHS = 13;

export function expiryOf(usedAt: number, keepMonths: number): number | null {
  if (keepMonths === 0) return null;
  const date = new Date(usedAt);
  return date.setUTCMonth(date.getUTCMonth() + keepMonths);
}

const isPast = (usedAt: number, months: number): boolean => (expiryOf(usedAt, months) ?? Infinity) <= Date.now();

export function isLongUnused(usedAt: number, keepMonths: number): boolean {
  return isPast(usedAt, keepMonths || LONG_UNUSED_MONTHS);
}

export type NoteUse = (row: Pick<ClassRow, 'id' | 'used_at'>) => Promise<void>;

/** Writes at most once an hour, so that a class's pupils do not queue for its row. It never fails a request. */
export function useNoter(database: Database): NoteUse {
  const notedAt = new Map<string, number>();
  return async ({ id, used_at }) => {
    const now = Date.now();
    if ([used_at, notedAt.get(id) ?? -Infinity].some((time) => Math.abs(now - time) < HOUR_MS)) return;
    notedAt.set(id, now);
    // Under a clock that is behind, the time must not go back, and must still show a use.
    const use = { used_at: Math.max(now, used_at + 1) };
    try {
      await database.write((queries) => queries.updateTable('classes').set(use).where('id', '=', id).execute());
    } catch (error) {
      notedAt.delete(id);
      logFault(error);
    }
  };
}

/** Only the counts that no use has ended. */
export async function idleCounts(database: Database): Promise<Map<string, IdleRow>> {
  const rows = await database.read
    .selectFrom('idle_classes')
    .innerJoin('classes', 'classes.id', 'class_id')
    .whereRef('classes.used_at', '=', 'idle_classes.used_at')
    .selectAll('idle_classes')
    .execute();
  return new Map(rows.map((row) => [row.class_id, row]));
}

function countToday({ id, used_at }: ClassRow, last: IdleRow | undefined, keepMonths: number): IdleRow {
  const today = Math.floor(Date.now() / DAY_MS);
  // A clock that has gone back was wrong, then or now. Instances may differ by a day around midnight.
  const trusted = last && today >= last.counted_day - 1 ? last : { counted_day: today, days: 0, days_left: null };
  const passed = Number(today > trusted.counted_day);
  const days = trusted.days + passed;
  const left = trusted.days_left === null ? Math.max(NOTICE_DAYS, keepMonths * 31 - days) : trusted.days_left - passed;
  const counted_day = Math.max(today, trusted.counted_day);
  return { class_id: id, used_at, counted_day, days, days_left: isPast(used_at, keepMonths) ? left : null };
}

/** Counts today for every class, announces those that are due, and deletes those whose notice has run out. */
export async function sweep(database: Database, keepMonths: number): Promise<void> {
  const counts = await idleCounts(database);
  for (const row of await database.read.selectFrom('classes').selectAll().execute()) {
    const last = counts.get(row.id);
    const next = countToday(row, last, keepMonths);
    const unused = `The class "${row.name}" (id ${row.id}), unused since ${dayOf(row.used_at)},`;
    if (next.days_left === 0) {
      const { numDeletedRows } = await database.erase((queries) =>
        queries.deleteFrom('classes').where('id', '=', row.id).where('used_at', '=', row.used_at).executeTakeFirst(),
      );
      if (numDeletedRows) log(`${unused} has been deleted, because RECESS_KEEP_MONTHS is ${keepMonths}.`);
    } else if (next.counted_day !== last?.counted_day || next.days_left !== last.days_left) {
      await database.write((queries) =>
        queries
          .insertInto('idle_classes')
          .values(next)
          .onConflict((conflict) => conflict.column('class_id').doUpdateSet(next))
          .execute(),
      );
      if (next.days_left) log(`${unused} will be deleted unless it is used. Days of running left: ${next.days_left}.`);
    }
  }
}
