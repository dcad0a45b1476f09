import { sql } from 'kysely';
import type { PupilSkills, PupilStory, SkillsView } from '../../../classroom/skills.ts';
import { type Answering, addTo, answeringsIn, type Histories, skillsIn, storyOf } from '../../../classroom/story.ts';
import { openRun } from '../../../engine/open.ts';
import type { Session, Step } from '../../../engine/session.ts';
import { allGames } from '../../../games/rules.ts';
import { isSetGame } from '../../../play/puzzles/set.ts';
import type { Queries, RunRow, SkillRow } from '../database/database.ts';
import { found } from '../refusal.ts';
import type { PupilOfClass } from './pupils.ts';

const trails = allGames.filter(isSetGame).map(({ trail }) => trail);
const skillIds = trails.flatMap(({ skills }) => skills.map(({ id }) => id));

export function answeringsOf(run: RunRow, session: Session, steps: readonly Step[]): Answering[] {
  return answeringsIn(session, { id: run.key, at: run.started_at, tie: run.arrival }, steps);
}

function historiesIn(rows: readonly Pick<SkillRow, 'skill' | 'history'>[]): Histories {
  return Object.fromEntries(rows.map(({ skill, history }) => [skill, JSON.parse(history)]));
}

/** Adds each pupil's new answers to what is known of them. Their rows must be locked. */
export async function noteAnswers(
  queries: Queries,
  all: readonly { pupil: string; answers: readonly Answering[] }[],
): Promise<void> {
  const news = all.filter(({ answers }) => answers.length > 0);
  if (news.length === 0) return;
  const pairs = news.flatMap(({ pupil, answers }) =>
    [...new Set(answers.map(({ step }) => step.before.puzzle.skill))].map((skill) => sql`(${pupil}, ${skill})`),
  );
  const { rows: stored } = await sql<SkillRow>`with wanted (pupil, name) as (values ${sql.join(pairs)})
    select pupil_id, skill, history from wanted join skills on pupil_id = pupil and skill = name`.execute(queries);
  const rows = news.flatMap(({ pupil, answers }) => {
    const histories = historiesIn(stored.filter(({ pupil_id }) => pupil_id === pupil));
    for (const answer of answers) addTo(histories, answer);
    return Object.entries(histories).map(([skill, history]) => ({
      pupil_id: pupil,
      skill,
      history: JSON.stringify(history),
      summary: JSON.stringify(skillsIn('', { [skill]: history }, trails)),
    }));
  });
  const fresh = { history: sql<string>`excluded.history`, summary: sql<string>`excluded.summary` };
  await queries
    .insertInto('skills')
    .values(rows)
    .onConflict((conflict) => conflict.columns(['pupil_id', 'skill']).doUpdateSet(fresh))
    .execute();
}

export async function skillsViewOf(queries: Queries, classId: string): Promise<SkillsView> {
  const rows = await queries
    .selectFrom('pupils')
    .leftJoin('skills', 'pupil_id', 'id')
    .select(['id', 'skill', 'summary'])
    .where('class_id', '=', classId)
    .where('removed', '=', 0)
    .orderBy('position')
    .execute();
  const pupils = new Map<string, PupilSkills>(rows.map(({ id }) => [id, skillsIn(id, {}, [])]));
  for (const { id, summary } of rows.sort(
    (a, b) => skillIds.indexOf(a.skill ?? '') - skillIds.indexOf(b.skill ?? ''),
  )) {
    const [pupil, part] = [pupils.get(id), summary && (JSON.parse(summary) as PupilSkills)];
    if (!pupil || !part) continue;
    pupil.standings.push(...part.standings);
    pupil.habits.push(...part.habits);
    for (const kind of ['standings', 'habits'] as const) pupil.evidence[kind].push(...part.evidence[kind]);
  }
  return { pupils: [...pupils.values()] };
}

async function sessionsOf(queries: Queries, keys: string[]): Promise<Map<string, Session>> {
  if (keys.length === 0) return new Map();
  const runs = await queries.selectFrom('runs').select(['key', 'opening']).where('key', 'in', keys).execute();
  const rows = await queries
    .selectFrom('moves')
    .select(['run_key', 'move'])
    .where('run_key', 'in', keys)
    .orderBy('number')
    .execute();
  const movesOf = (key: string): unknown[] =>
    rows.filter(({ run_key }) => run_key === key).map(({ move }) => JSON.parse(move));
  return new Map(
    runs.map(({ key, opening }) => [key, openRun(allGames, { ...JSON.parse(opening), moves: movesOf(key) })]),
  );
}

/** It replays a few sets for each skill that they have met, however many they have played. */
export async function pupilStoryOf(queries: Queries, { classId, id }: PupilOfClass): Promise<PupilStory> {
  found(
    await queries
      .selectFrom('pupils')
      .select('id')
      .where('id', '=', id)
      .where('class_id', '=', classId)
      .executeTakeFirst(),
    'pupil',
  );
  const rows = await queries.selectFrom('skills').select(['skill', 'history']).where('pupil_id', '=', id).execute();
  return storyOf(id, historiesIn(rows), trails, (keys) => sessionsOf(queries, keys));
}
