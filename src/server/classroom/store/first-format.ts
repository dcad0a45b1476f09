// The first format kept no lesson or time for a move, and did not mark the moves that a branch copied.
import { sql } from 'kysely';
import { type Finding, SLACK_MS } from '../../../classroom/work.ts';
import type { LessonRow, MoveRow, PupilRow, Queries, RunRow } from '../database/database.ts';
import { branchId } from './branches.ts';
import { summaryIn } from './summaries.ts';

/** A stored run, replayed. */
export interface Examined {
  run: RunRow;
  moves: MoveRow[];
  findings: Finding[];
  levels: number;
}

/** A branch's id is made from its parent's, and from where they parted. */
function inheritedBy({ run, moves }: Examined, runs: readonly Examined[]): number {
  for (const other of runs) {
    if (other.run.opening !== run.opening) continue;
    const shared = moves.findIndex(({ move }, index) => move !== other.moves[index]?.move);
    if (shared > 0 && branchId(other.run.id, `${shared} ${moves[shared]?.move}`) === run.id) return shared;
  }
  return 0;
}

/** Changes `runs`, which come oldest first. The lesson under way gets as many of the last moves as it had counted. */
export function placeFirstFormat(runs: readonly Examined[], pupil: PupilRow, lesson: LessonRow): void {
  const counted = Object.entries(summaryIn(pupil).lesson);
  const left = new Map(counted.map(([game, { attempts, hints }]) => [game, attempts + hints]));
  for (const each of runs.toReversed()) {
    const { run, findings } = each;
    run.inherited = inheritedBy(each, runs);
    if (run.updated_at < lesson.started_at - SLACK_MS) continue;
    run.lesson = lesson.number;
    for (const finding of findings.slice(run.inherited).reverse()) {
      const count = left.get(run.game) ?? 0;
      if (count <= 0 && finding !== findings.at(-1)) break;
      finding.lesson = lesson.number;
      if (finding.hint || finding.coaching) left.set(run.game, count - 1);
    }
  }
}

export async function storeFirstFormat(queries: Queries, pupil: string, runs: readonly Examined[]): Promise<void> {
  await sql`update moves set moved_at = runs.updated_at
    from runs where runs.pupil_id = ${pupil} and run_key = runs.key and moved_at = 0`.execute(queries);
  for (const { run, findings } of runs) {
    const { key, inherited, lesson } = run;
    if (inherited === 0 && lesson === 1) continue;
    await queries.updateTable('runs').set({ inherited, lesson }).where('key', '=', key).execute();
    const first = findings.findIndex((finding) => finding.lesson === lesson);
    await queries
      .updateTable('moves')
      .set({ lesson })
      .where('run_key', '=', key)
      .where('number', '>=', first)
      .execute();
  }
}
