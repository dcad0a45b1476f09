import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import * as v from 'valibot';
import { freshId } from '../../engine/id.ts';

const FORMAT = 1;

export type Trouble = { type: 'not-saving' | 'newer' | 'unreadable' | 'set-aside'; path: string };

const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;

/** Whether the process that wrote a file, and put its id in the name, is another one that is still running. */
function isAnothers(file: string): boolean {
  const writer = Number(/\.(\d+)\.json$/.exec(file)?.[1]);
  try {
    // Signal 0 only asks whether the process is there.
    return writer > 0 && writer !== process.pid && process.kill(writer, 0);
  } catch {
    return false;
  }
}

/**
 * Entries of one kind, a file each. A file is written once, under a new name, and never changed: a later version
 * is another file. So no terminal can write over another's work, or over a damaged file, and none needs a lock.
 */
export class Folder<Entry> {
  private readonly path: string;
  private readonly schema: v.GenericSchema<unknown, Entry>;
  private readonly report: (trouble: Trouble) => void;
  /** By file. Undefined for one that could not be read, and has been reported. */
  private readonly known = new Map<string, Entry | undefined>();

  constructor(path: string, schema: v.GenericSchema<unknown, Entry>, report: (trouble: Trouble) => void) {
    this.path = path;
    this.schema = schema;
    this.report = report;
  }

  /** What is on disk now, with all that this process has seen or failed to write. */
  read(): Entry[] {
    // A file that vanishes was replaced by another terminal, so look again for its successor.
    for (let looks = 0, vanished = true; vanished && looks < 5; looks++) {
      const unseen = this.files().filter((file) => !this.known.has(file));
      vanished = unseen.map((file) => this.load(file)).includes('vanished');
    }
    return [...this.known.values()].filter((entry) => entry !== undefined);
  }

  isOpenElsewhere(entry: Entry): boolean {
    return [...this.known].some(([file, known]) => known === entry && isAnothers(file));
  }

  /** Whether it reached the disk. If not, it is still remembered. */
  add(entry: Entry): boolean {
    const file = join(this.path, `${freshId()}.${process.pid}.json`);
    this.known.set(file, entry);
    try {
      mkdirSync(this.path, { recursive: true });
      writeFileSync(`${file}.part`, `${JSON.stringify({ format: FORMAT, entry })}\n`, { flush: true });
      renameSync(`${file}.part`, file);
      return true;
    } catch {
      this.delete(`${file}.part`);
      this.report({ type: 'not-saving', path: dirname(this.path) });
      return false;
    }
  }

  /** Forgets the entries that a later version replaces. Their files go only once that version is on disk. */
  drop(isReplaced: (entry: Entry) => boolean, fromDisk: boolean): void {
    for (const [file, entry] of this.known) {
      if (entry === undefined || !isReplaced(entry)) continue;
      if (fromDisk && this.delete(file)) this.known.delete(file);
      else this.known.set(file, undefined);
    }
  }

  setAside(isDamaged: (entry: Entry) => boolean): void {
    for (const [file, entry] of this.known) if (entry !== undefined && isDamaged(entry)) this.moveAside(file);
  }

  private files(): string[] {
    try {
      return readdirSync(this.path)
        .filter((name) => name.endsWith('.json') && !name.startsWith('.'))
        .map((name) => join(this.path, name));
    } catch (error) {
      if (codeOf(error) === 'EACCES') this.report({ type: 'unreadable', path: this.path });
      return [];
    }
  }

  private load(file: string): 'vanished' | undefined {
    this.known.set(file, undefined);
    try {
      const { format, entry } = JSON.parse(readFileSync(file, 'utf8').trimStart());
      if (format > FORMAT) this.report({ type: 'newer', path: file });
      else this.known.set(file, v.parse(this.schema, entry));
    } catch (error) {
      if (codeOf(error) === 'ENOENT') return 'vanished';
      if (codeOf(error)) this.report({ type: 'unreadable', path: file });
      else this.moveAside(file);
    }
    return undefined;
  }

  private moveAside(file: string): void {
    const aside = join(dirname(this.path), 'damaged', `${basename(file)}.${freshId()}`);
    this.known.set(file, undefined);
    try {
      mkdirSync(dirname(aside), { recursive: true });
      renameSync(file, aside);
      this.report({ type: 'set-aside', path: aside });
    } catch {
      this.report({ type: 'unreadable', path: file });
    }
  }

  private delete(file: string): boolean {
    try {
      rmSync(file, { force: true });
      return true;
    } catch {
      return false;
    }
  }
}
