import { randomBytes } from 'node:crypto';
import { MAX_REQUEST_BYTES } from '../../classroom/limits.ts';
import type { Database } from './database/database.ts';

/** Anyone may ask, so an answer is shared for this long. */
const SHARED_MS = 1000;

/** Finds out whether the database can store work, by storing something. */
export class Health {
  private readonly database: Database;
  private isInDoubt: boolean = false;
  private last?: { at: number; outcome: Promise<void> };

  constructor(database: Database) {
    this.database = database;
  }

  /** A full disk may still have room for a small write, so after a fault the next one is as large as any request. */
  noteFault(): void {
    if (!this.isInDoubt) this.last = undefined;
    this.isInDoubt = true;
  }

  async check(): Promise<void> {
    await this.database.read.selectFrom('migrations').select('version').execute();
    const at = performance.now();
    if (!this.last || at - this.last.at > SHARED_MS) this.last = { at, outcome: this.probe(this.isInDoubt) };
    await this.last.outcome;
  }

  private async probe(isLarge: boolean): Promise<void> {
    // PostgreSQL would compress anything that repeats.
    const padding = randomBytes(isLarge ? MAX_REQUEST_BYTES / 2 : 1).toString('hex');
    await this.database.write(async (queries) => {
      await queries.insertInto('probes').values({ padding }).execute();
      await queries.deleteFrom('probes').execute();
    });
    if (isLarge) this.isInDoubt = false;
  }
}
