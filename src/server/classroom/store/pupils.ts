import type { PupilEntry, PupilView } from '../../../classroom/answers.ts';
import { MAX_PUPILS } from '../../../classroom/limits.ts';
import type { PupilChange } from '../../../classroom/requests.ts';
import { COACHING, NO_WORK } from '../../../classroom/work.ts';
import { freshId } from '../../../engine/id.ts';
import { type Animal, animals } from '../../../players/player.ts';
import { batched } from '../batched.ts';
import type { ClassRow, Database, PupilRow } from '../database/database.ts';
import { found, Refusal } from '../refusal.ts';
import { freshCode } from '../secrets.ts';
import { assignmentOf, taskFor, without } from './assignments.ts';
import { flagOf } from './classes.ts';
import { lessonsOf } from './lessons.ts';
import { columnsOf } from './summaries.ts';

/** A pupil, with what their requests need of their class. */
export interface CardHolder
  extends Pick<
      PupilRow,
      'id' | 'class_id' | 'name' | 'animal' | 'card' | 'removed' | 'joined' | 'revision' | 'coaching'
    >,
    Pick<ClassRow, 'paused' | 'assignment' | 'used_at'> {
  class_name: string;
}

/** Both ids, so that a teacher can reach only her own pupils. */
export interface PupilOfClass {
  classId: string;
  id: string;
}

export function pupilEntryOf(row: Pick<PupilRow, 'id' | 'name' | 'school_id' | 'animal'>): PupilEntry {
  return { id: row.id, name: row.name, schoolId: row.school_id, animal: row.animal };
}

export function pupilViewOf(pupil: CardHolder): PupilView {
  const { id, name, animal, card, revision } = pupil;
  const set = assignmentOf(pupil);
  const task = set && taskFor(id, set);
  return {
    holder: 'card',
    id,
    name,
    animal,
    card,
    className: pupil.class_name,
    paused: Boolean(pupil.paused),
    task,
    revision,
  };
}

export type FindCard = (card: string) => Promise<CardHolder | undefined>;

/** Every request from a pupil asks this, so the questions that arrive together share one query. */
export function cardFinder(database: Database): FindCard {
  const holders = database.read
    .selectFrom('pupils')
    .innerJoin('classes', 'classes.id', 'class_id')
    .select(['pupils.id', 'class_id', 'pupils.name', 'animal', 'card', 'removed', 'joined', 'revision', 'coaching'])
    .select(['classes.name as class_name', 'paused', 'assignment', 'used_at']);
  return batched(async (cards: string[]) => {
    const rows = new Map((await holders.where('card', 'in', cards).execute()).map((row) => [row.card, row]));
    return cards.map((card) => rows.get(card));
  });
}

export async function noteJoined(database: Database, id: string): Promise<void> {
  await database.write((queries) => queries.updateTable('pupils').set({ joined: 1 }).where('id', '=', id).execute());
}

type Classmates = readonly Pick<PupilRow, 'name' | 'animal'>[];

/** The animals take turns unless one is wanted, but two pupils who share a name or initials do not share one. */
function animalFor(name: string, classmates: Classmates, wanted?: Animal): Animal {
  const taken = classmates.filter((pupil) => pupil.name.replace(/ \d+$/, '') === name).map((pupil) => pupil.animal);
  const next = wanted ? animals.indexOf(wanted) : classmates.length % animals.length;
  const inTurn = [...animals.slice(next), ...animals.slice(0, next)];
  return inTurn.find((animal) => !taken.includes(animal)) ?? (inTurn[0] as Animal);
}

/** The second JS to join is `JS 2`. */
function ownName(initials: string, classmates: Classmates): string {
  const taken = new Set(classmates.map(({ name }) => name.toUpperCase()));
  let name = initials;
  for (let number = 2; taken.has(name.toUpperCase()); number++) name = `${initials} ${number}`;
  return name;
}

interface Newcomer {
  name: string;
  schoolId?: string;
  animal?: Animal;
  /** By the class code, with initials. */
  joined?: boolean;
}

/** Adds all of them or none, and gives their cards. A list that is read twice adds no pupil with an ID twice. */
export function addPupils(database: Database, classId: string, newcomers: readonly Newcomer[]): Promise<string[]> {
  return database.write(async (queries) => {
    const locking = queries.selectFrom('classes').select('id').where('id', '=', classId).modifyEnd(database.forUpdate);
    found(await locking.executeTakeFirst(), 'class');
    const pupils = await queries
      .selectFrom('pupils')
      .select(['name', 'school_id', 'animal', 'position'])
      .where('class_id', '=', classId)
      .orderBy('position')
      .execute();
    const known = new Set(pupils.map(({ name, school_id }) => `${name}\n${school_id}`));
    const fresh = newcomers.filter(({ name, schoolId }) => !schoolId || !known.has(`${name}\n${schoolId}`));
    if (pupils.length + fresh.length > MAX_PUPILS) {
      throw new Refusal('class-full', `A class holds at most ${MAX_PUPILS} pupils.`);
    }
    const rows = fresh.map(({ name, schoolId = '', animal, joined = false }) => {
      const row: PupilRow = {
        id: freshId(),
        class_id: classId,
        position: (pupils.at(-1)?.position ?? 0) + 1,
        name: joined ? ownName(name, pupils) : name,
        school_id: schoolId,
        animal: animalFor(name, pupils, animal),
        card: freshCode(),
        removed: 0,
        joined: Number(joined),
        ...columnsOf(NO_WORK),
        coaching: COACHING,
        stored: 0,
        revision: 0,
      };
      pupils.push(row);
      return row;
    });
    if (rows.length > 0) await queries.insertInto('pupils').values(rows).execute();
    return rows.map(({ card }) => card);
  });
}

async function update(database: Database, { classId, id }: PupilOfClass, change: Partial<PupilRow>): Promise<void> {
  const updated = await database.write((queries) =>
    queries
      .updateTable('pupils')
      // The id keeps the statement whole when nothing changes.
      .set({ id, ...change })
      .where('id', '=', id)
      .where('class_id', '=', classId)
      .returning('id')
      .executeTakeFirst(),
  );
  found(updated, 'pupil');
}

export function changePupil(database: Database, pupil: PupilOfClass, change: PupilChange): Promise<void> {
  return update(database, pupil, { name: change.name, school_id: change.schoolId, removed: flagOf(change.removed) });
}

export function reissueCard(database: Database, pupil: PupilOfClass): Promise<void> {
  return update(database, pupil, { card: freshCode(), joined: 0 });
}

export function deletePupil(database: Database, { classId, id }: PupilOfClass): Promise<void> {
  return database.erase(async (queries) => {
    const locking = queries
      .selectFrom('classes')
      .select('assignment')
      .where('id', '=', classId)
      .modifyEnd(database.forUpdate);
    const { assignment } = found(await locking.executeTakeFirst(), 'class');
    const deleting = queries.deleteFrom('pupils').where('id', '=', id).where('class_id', '=', classId);
    found(await deleting.returning('id').executeTakeFirst(), 'pupil');
    if (assignment)
      await queries
        .updateTable('classes')
        .set({ assignment: without(id, assignment) })
        .where('id', '=', classId)
        .execute();
    for (const { number, task } of await lessonsOf(queries, classId)) {
      if (!task?.includes(id)) continue;
      await queries
        .updateTable('lessons')
        .set({ task: without(id, task) })
        .where('class_id', '=', classId)
        .where('number', '=', number)
        .execute();
    }
  });
}
