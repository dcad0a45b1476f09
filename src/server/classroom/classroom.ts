import type { Database } from './database/database.ts';
import { migrate } from './database/migrations.ts';
import { openDatabase } from './database/open.ts';
import { Health } from './health.ts';
import type { Settings } from './settings.ts';
import { SignIns } from './sign-ins.ts';
import { loadStaffKey, type StaffKey } from './staff-key.ts';
import { type NoteUse, useNoter } from './store/expiry.ts';
import { cardFinder, type FindCard } from './store/pupils.ts';
import { Recounts } from './store/recounts.ts';
import { type TakeUpload, uploadTaker } from './store/uploads.ts';

/** One instance of the server. It keeps nothing in memory that it could not lose. */
export interface Classroom {
  settings: Settings;
  database: Database;
  staffKey: StaffKey;
  signIns: SignIns;
  health: Health;
  noteUse: NoteUse;
  findCard: FindCard;
  recounts: Recounts;
  takeUpload: TakeUpload;
  /** What cards and QR codes point at now. */
  address(): string;
  /** Makes the database ready to use, once. After a failure, the next call tries again. */
  ready(): Promise<void>;
}

export async function openClassroom(settings: Settings, address: () => string): Promise<Classroom> {
  const staffKey = loadStaffKey(settings);
  const database = await openDatabase(settings);
  let preparing: Promise<void> | undefined;
  const ready = (): Promise<void> => {
    preparing ??= migrate(database).catch((error) => {
      preparing = undefined;
      throw error;
    });
    return preparing;
  };
  const recounts = new Recounts(database);
  return {
    settings,
    database,
    staffKey,
    signIns: new SignIns(),
    health: new Health(database),
    noteUse: useNoter(database),
    findCard: cardFinder(database),
    recounts,
    takeUpload: uploadTaker(database, recounts),
    address,
    ready,
  };
}
