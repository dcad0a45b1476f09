import { readCode } from '../../classroom/codes.ts';
import type { Classroom } from './classroom.ts';
import type { ClassRow } from './database/database.ts';
import { logFault } from './log.ts';
import { Refusal } from './refusal.ts';
import { hashOf } from './secrets.ts';
import { classWith } from './store/classes.ts';
import { type CardHolder, noteJoined } from './store/pupils.ts';

interface Holders {
  staff: object;
  teacher: { class: ClassRow };
  'class-code': { class: ClassRow };
  card: { pupil: CardHolder };
}

export type HolderKind = keyof Holders;
export type Holder<Kind extends HolderKind = HolderKind> = { [Each in Kind]: { kind: Each } & Holders[Each] }[Kind];

async function holderOfCode({ database, findCard }: Classroom, code: string): Promise<Holder | undefined> {
  const pupil = await findCard(code);
  if (pupil) return { kind: 'card', pupil };
  const row = await classWith(database, 'code', code);
  return row && { kind: 'class-code', class: row };
}

async function holderOfKey({ database, staffKey }: Classroom, key: string): Promise<Holder | undefined> {
  const hash = hashOf(key);
  const row = await classWith(database, 'teacher_hash', hash);
  if (row) return { kind: 'teacher', class: row };
  // Compares hashes, so the time that it takes says nothing about the key.
  return hash === hashOf(staffKey.key) ? { kind: 'staff' } : undefined;
}

async function identify(classroom: Classroom, address: string, secret: string): Promise<Holder> {
  const code = readCode(secret);
  const codeHolder = code && (await holderOfCode(classroom, code));
  if (codeHolder) await classroom.signIns.succeed(address, code);
  // A key is too long to guess at any rate, so a right one never waits.
  return codeHolder || ((await holderOfKey(classroom, secret)) ?? classroom.signIns.fail(address));
}

async function admit({ database, noteUse }: Classroom, holder: Holder): Promise<void> {
  if (holder.kind === 'card') {
    const { pupil } = holder;
    if (pupil.removed) throw new Refusal('removed', 'This pupil has been removed from the class.');
    // On a full disk a pupil can still sign in and read.
    if (!pupil.joined) await noteJoined(database, pupil.id).catch(logFault);
    await noteUse({ id: pupil.class_id, used_at: pupil.used_at });
  } else if (holder.kind !== 'staff') {
    if (holder.kind === 'class-code' && !holder.class.open) throw new Refusal('class-locked', 'The class is locked.');
    await noteUse(holder.class);
  }
}

/** Finds whose the secret is, and refuses unless they are of one of these kinds and may come in. */
export async function signIn<Kind extends HolderKind>(
  classroom: Classroom,
  { address, secret }: { address: string; secret: string | undefined },
  kinds: readonly Kind[],
): Promise<Holder<Kind>> {
  if (!secret) throw new Refusal('unknown-secret', 'Send a code or key as "Authorization: Bearer …".');
  const holder = await identify(classroom, address, secret);
  if (!kinds.includes(holder.kind as Kind)) throw new Refusal('not-allowed', 'This code or key may not do that.');
  await admit(classroom, holder);
  return holder as Holder<Kind>;
}
