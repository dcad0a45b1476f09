// Each function gives what to tell the person who asked for it.

import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Database } from '../database/database.ts';
import { migrate, versionOf } from '../database/migrations.ts';
import { mayPass, movedNote, noteDatabaseInUse, openDatabase, placeOf, sqliteFile } from '../database/open.ts';
import { causeOf, dayOf } from '../log.ts';
import type { Settings } from '../settings.ts';
import { checkTables, isDamage, isFileDamaged, setFileAside, setTablesAside } from './damage.ts';
import { type Backup, type ClassSize, classSizes, readBackup, writeBackup } from './file.ts';

export interface RestoreOptions {
  replace?: boolean;
  /** The name or the id of the one class to bring back. */
  class?: string;
}

function sizeOf(classes: readonly ClassSize[]): string {
  const total = (of: 'pupils' | 'runs'): number => classes.reduce((sum, each) => sum + each[of], 0);
  return `Classes: ${classes.length}. Pupils: ${total('pupils')}. Runs: ${total('runs')}.`;
}

function lineOf({ id, name, created_at, pupils, runs }: ClassSize): string {
  return `  ${name} (id ${id}, made ${dayOf(created_at)}, pupils: ${pupils}, runs: ${runs})`;
}

const listOf = (heading: string, classes: readonly ClassSize[]): string[] =>
  classes.length > 0 ? [heading, ...classes.map(lineOf)] : [];

async function using<Value>(settings: Settings, work: (database: Database) => Promise<Value>): Promise<Value> {
  const database = await openDatabase(settings);
  try {
    return await work(database);
  } catch (error) {
    throw settings.databaseUrl && mayPass(error) ? new Error(`Cannot reach PostgreSQL: ${causeOf(error)}`) : error;
  } finally {
    await database.close();
  }
}

/** Copies one moment of a database that may be in use. */
export async function backUp(settings: Settings, file: string): Promise<string> {
  const place = placeOf(settings);
  const nothing = new Error(`There is no classroom at ${place}. Use the same settings as the server.`);
  if (!settings.databaseUrl && !existsSync(place)) throw nothing;
  if (!settings.databaseUrl && existsSync(movedNote(settings))) {
    const note = readFileSync(movedNote(settings), 'utf8').trim();
    throw new Error(
      `${note}. Set DATABASE_URL as for the server. To copy the old file, delete ${movedNote(settings)}.`,
    );
  }
  const classes = await using(settings, async (database) => {
    const version = await versionOf(database.read);
    if (version === 0) throw nothing;
    return database.snapshot(async (from) => {
      await writeBackup(from, version, file);
      return classSizes(from);
    });
  });
  const used = classes.length > 0 ? ` Last used: ${dayOf(Math.max(...classes.map(({ used_at }) => used_at)))}.` : '';
  return `Backed up ${place} to ${file}. ${sizeOf(classes)}${used}`;
}

/** A name as it may be typed: in any case, with any spacing and with either kind of apostrophe. */
const plain = (name: string): string =>
  name.normalize('NFKC').toLowerCase().replace(/[‘’]/g, "'").replace(/\s+/g, ' ').trim();

function classNamed({ classes }: Backup, name: string): ClassSize {
  const matches = classes.filter((each) => each.id === name || plain(each.name) === plain(name));
  if (matches[0] && matches.length === 1) return matches[0];
  const lines =
    matches.length > 0
      ? listOf(`The backup has ${matches.length} classes called "${name}". Give --class the id of one:`, matches)
      : [`The backup has no class called "${name}".`, ...listOf('It has:', classes)];
  throw new Error(lines.join('\n'));
}

/** Such as `20301231-235959-999`, which Windows allows in a file's name. */
const stamp = (): string => new Date().toISOString().replace(/[-:Z]/g, '').replace(/[T.]/g, '-');

/** Writes all at once or not at all. Uploads wait, so the safety copy has every one that was acknowledged. */
async function putBack(database: Database, backup: Backup, folder: string, options: RestoreOptions): Promise<string[]> {
  const isWhole = options.class === undefined;
  const isComing = ({ id }: ClassSize): boolean => backup.classes.some((each) => each.id === id);
  await migrate(database);
  await checkTables(database.read);
  return database.erase(async (to) => {
    const leaving = (await classSizes(to)).filter((each) => isWhole || isComing(each));
    const safetyCopy = join(folder, `before-restore-${stamp()}.sqlite`);
    if (leaving.length > 0) {
      if (!options.replace) {
        throw new Error(
          isWhole
            ? 'The database has classes in it. Add --class NAME to bring back one class, or add --replace to delete them all and restore the backup.'
            : `That class is still here, as "${leaving[0]?.name}". Add --replace to put it back as it was at the backup.`,
        );
      }
      for (const table of ['classes', 'pupils'] as const) {
        await to.selectFrom(table).select('id').orderBy('id').modifyEnd(database.forUpdate).execute();
      }
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      await writeBackup(to, await versionOf(to), safetyCopy).catch((error) => {
        if (isDamage(error)) throw error;
        throw new Error(`Nothing was restored, because ${safetyCopy} could not be written first: ${causeOf(error)}`);
      });
    }
    for (const { id } of leaving) await to.deleteFrom('classes').where('id', '=', id).execute();
    for (const { id } of backup.classes) await backup.copyClass(id, to);
    if (leaving.length === 0) return [];
    const gone = leaving.filter((each) => !isComing(each));
    return [
      ...listOf('Removed, and not in the backup:', gone),
      ...listOf("Removed, and replaced by the backup's:", leaving.filter(isComing)),
      `Safety copy of all that was there: ${safetyCopy}`,
      `To bring a class back from it: recess classroom restore "${safetyCopy}" --class NAME`,
    ];
  });
}

/** Puts back a backup's classes, or one of them. */
export async function restore(settings: Settings, file: string, options: RestoreOptions = {}): Promise<string> {
  const whole = await readBackup(file);
  const backup = options.class === undefined ? whole : { ...whole, classes: [classNamed(whole, options.class)] };
  const place = placeOf(settings);
  const damage: string[] = [];
  const keepDamaged = async (aside: string, move: () => Promise<void>): Promise<void> => {
    if (!options.replace || backup !== whole) {
      throw new Error(
        `${place} is damaged. Restore a whole backup with --replace, which keeps the damaged data aside.`,
      );
    }
    await move();
    damage.push(`The database was damaged, so its classes cannot be listed. It is kept as ${aside}`);
  };
  if (!settings.databaseUrl && (await isFileDamaged(sqliteFile(settings)))) {
    const aside = join(settings.dataFolder, `damaged-${stamp()}.sqlite`);
    await keepDamaged(aside, () => setFileAside(sqliteFile(settings), aside));
  }
  const report = await using(settings, (database) => {
    const put = (): Promise<string[]> => putBack(database, backup, settings.dataFolder, options);
    return put().catch(async (error) => {
      if (!settings.databaseUrl || !isDamage(error)) throw error;
      const schema = `damaged_${stamp().replaceAll('-', '_')}`;
      await keepDamaged(`the schema ${schema}`, () => setTablesAside(database, schema));
      return put();
    });
  }).catch((error) => {
    throw new Error([causeOf(error), ...damage].join('\n'));
  });
  noteDatabaseInUse(settings);
  return [`Restored ${file} into ${place}. ${sizeOf(backup.classes)}`, ...damage, ...report].join('\n');
}
