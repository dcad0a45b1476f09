import * as v from 'valibot';
import { decodeText } from '../engine/decode.ts';
import { type RunRecord, runRecordSchema } from '../play/record.ts';
import { type Player, playerSchema } from './player.ts';

/** Check a file's size against this before reading it. */
export const MAX_BACKUP_BYTES: number = 20 * 1024 * 1024;

const APP = 'recess-arcade';
const FORMAT = 1;
const OPENING = `{"app":"${APP}"`;

/** All that a device keeps. */
export interface Saves {
  players: readonly Player[];
  runs: readonly RunRecord[];
}

export type BackupProblem = 'too-big' | 'empty' | 'not-a-backup' | 'cut-off' | 'newer';

/** A backup file's text: JSON, with one entry on each line. */
export function writeBackup({ players, runs }: Saves): string {
  const list = (entries: readonly object[]): string =>
    `[${entries.map((entry) => `\n${JSON.stringify(entry)}`).join(',')}\n]`;
  return `${OPENING},"format":${FORMAT},"players":${list(players)},"runs":${list(runs)}}\n`;
}

function whyUnparsed(text: string): BackupProblem {
  const start = text.trimStart().slice(0, 200).replace(/\s/g, '');
  if (!start) return 'empty';
  return OPENING.startsWith(start.slice(0, OPENING.length)) ? 'cut-off' : 'not-a-backup';
}

const headerSchema = v.looseObject({ app: v.literal(APP), format: v.pipe(v.number(), v.integer(), v.minValue(1)) });

function sound<Entry>(schema: v.GenericSchema<unknown, Entry>, entries: readonly unknown[]): Entry[] {
  return entries.flatMap((entry) => {
    const parsed = v.safeParse(schema, entry, { abortEarly: true });
    return parsed.success ? [parsed.output] : [];
  });
}

/** Reads a backup file. Entries that cannot be read are counted as `damaged`, and the rest are kept. */
export function readBackup(bytes: Uint8Array): { saves: Saves; damaged: number } | { problem: BackupProblem } {
  if (bytes.length > MAX_BACKUP_BYTES) return { problem: 'too-big' };
  const text = decodeText(bytes);
  let file: unknown;
  try {
    file = JSON.parse(text);
  } catch {
    return { problem: whyUnparsed(text) };
  }
  const header = v.safeParse(headerSchema, file);
  if (!header.success) return { problem: 'not-a-backup' };
  const { format, players, runs } = header.output;
  if (format > FORMAT) return { problem: 'newer' };
  if (!Array.isArray(players) || !Array.isArray(runs)) return { problem: 'cut-off' };
  const saves = { players: sound(playerSchema, players), runs: sound(runRecordSchema, runs) };
  return { saves, damaged: players.length + runs.length - saves.players.length - saves.runs.length };
}
