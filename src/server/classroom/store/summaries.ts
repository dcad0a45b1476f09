import type { Finding, Summary } from '../../../classroom/work.ts';
import type { PupilRow, RunRow } from '../database/database.ts';

export type SummaryColumns = Pick<PupilRow, 'standing' | 'lesson_tallies' | 'all_tallies'>;

export function columnsOf({ standing, lesson, all }: Summary): SummaryColumns {
  return {
    standing: JSON.stringify(standing),
    lesson_tallies: JSON.stringify(lesson),
    all_tallies: JSON.stringify(all),
  };
}

export function summaryIn({ standing, lesson_tallies, all_tallies }: SummaryColumns): Summary {
  return { standing: JSON.parse(standing), lesson: JSON.parse(lesson_tallies), all: JSON.parse(all_tallies) };
}

/** All that a run with no move shows. */
export function startOf({ key, updated_at, lesson }: RunRow): Finding {
  return { bookmark: { run: key, move: 0, at: updated_at }, lesson };
}
