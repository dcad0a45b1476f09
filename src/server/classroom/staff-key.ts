import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freshId } from '../../engine/id.ts';
import { freshKey } from './secrets.ts';
import type { Settings } from './settings.ts';

export interface StaffKey {
  key: string;
  /** Absent when the environment gave it. */
  file?: string;
}

/** Instances that start together in one folder all get the first one's key, and none reads half a file. */
function makeKeyFile(file: string): void {
  const draft = `${file}.${freshId()}`;
  writeFileSync(draft, `${freshKey()}\n`, { mode: 0o600, flush: true });
  try {
    linkSync(draft, file);
  } catch {
    // Some drives have no links.
    if (!existsSync(file)) writeFileSync(file, readFileSync(draft), { mode: 0o600, flush: true });
  } finally {
    rmSync(draft);
  }
}

export function loadStaffKey({ staffKey, dataFolder }: Settings): StaffKey {
  if (staffKey) return { key: staffKey };
  const file = join(dataFolder, 'staff-key');
  try {
    mkdirSync(dataFolder, { recursive: true, mode: 0o700 });
    if (!existsSync(file)) makeKeyFile(file);
    const key = readFileSync(file, 'utf8').trim();
    if (!/^[!-~]{16,200}$/.test(key)) throw new Error('it holds no key. Delete it to make a new one');
    return { key, file };
  } catch (error) {
    throw new Error(`Cannot keep the staff key in ${file}: ${(error as Error).message}`);
  }
}
