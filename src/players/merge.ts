import { extendsRun } from '../engine/saved.ts';
import type { RunRecord } from '../play/record.ts';
import { displaced } from '../play/slots.ts';
import type { Saves } from './backup.ts';
import { freeAnimal, type Player } from './player.ts';

/** Runs that began as one and were played on differently have the ids `x`, `x~2`, `x~3` and so on. */
const familyOf = (id: string): string => id.replace(/~\d+$/, '').slice(0, 90);

function mergePlayers(here: Saves, file: Saves): Map<string, Player> {
  const merged = new Map(here.players.map((player) => [player.id, player]));
  for (const player of file.players) {
    if (player.updatedAt <= (merged.get(player.id)?.updatedAt ?? -1)) continue;
    const namesakes = [...merged.values()].filter(
      ({ id, initials }) => id !== player.id && initials === player.initials,
    );
    // Two children with the same initials stay two, so they must look different.
    const looksAlike = namesakes.some(({ animal }) => animal === player.animal);
    merged.set(player.id, looksAlike ? { ...player, animal: freeAnimal(namesakes) } : player);
  }
  // Runs whose player was damaged get a stand-in, who can be renamed.
  for (const { player: id } of file.runs) {
    if (!merged.has(id)) merged.set(id, { id, initials: '?', animal: 'owl', updatedAt: 0 });
  }
  return merged;
}

function mergeRuns(here: Saves, file: Saves, reserved: readonly string[]): Map<string, RunRecord> {
  const merged = new Map<string, RunRecord>();
  const families = new Map<string, Map<string, RunRecord>>();
  const keep = (record: RunRecord): void => {
    const family = familyOf(record.id);
    merged.set(record.id, record);
    families.set(family, (families.get(family) ?? new Map()).set(record.id, record));
  };
  const taken = new Set(reserved);
  const unusedId = (wanted: string): string => {
    let id = wanted;
    for (let copy = 2; merged.has(id) || taken.has(id); copy++) id = `${familyOf(wanted)}~${copy}`;
    return id;
  };

  here.runs.forEach(keep);
  for (const record of file.runs) {
    const kin = [...(families.get(familyOf(record.id))?.values() ?? [])].filter(
      ({ player }) => player === record.player,
    );
    if (kin.some(({ run }) => extendsRun(run, record.run))) continue;
    const earlier = kin.find(({ run }) => extendsRun(record.run, run));
    keep({ ...record, id: earlier?.id ?? unusedId(record.id) });
  }
  return merged;
}

function changed<Entry>(merged: Map<string, Entry>, before: readonly Entry[]): Entry[] {
  const untouched = new Set(before);
  return [...merged.values()].filter((entry) => !untouched.has(entry));
}

/**
 * The players and runs to store, each under its id, so that what is here also holds a backup file. No move is lost:
 * of two copies of a run the longer wins, and copies that went different ways are both kept.
 * `reserved` holds the ids of stored runs that could not be read, which must not be written over.
 */
export function changesToMerge(here: Saves, file: Saves, reserved: readonly string[] = []): Saves {
  const runs = mergeRuns(here, file, reserved);
  const playingHere = new Set(here.runs.filter(({ status }) => status === 'playing').map(({ id }) => id));
  for (const record of displaced([...runs.values()], ({ id }) => playingHere.has(id))) runs.set(record.id, record);
  return { players: changed(mergePlayers(here, file), here.players), runs: changed(runs, here.runs) };
}

/** The file, with one of its players taken for a player who is here. */
function asPlayer(file: Saves, from: Player, to: string): Saves {
  return {
    players: file.players.filter(({ id }) => id !== from.id),
    runs: file.runs.map((record) => (record.player === from.id ? { ...record, player: to } : record)),
  };
}

/**
 * Settles who each of a file's new players is. One who looks like a player here may be that child on another device,
 * or a namesake, and only a person can tell. A run that they share shows that this was answered before.
 */
export async function identify(
  here: Saves,
  file: Saves,
  isSameChild: (player: Player) => Promise<boolean>,
): Promise<Saves> {
  const originOf = ({ id, startedAt, run }: RunRecord): string => JSON.stringify([familyOf(id), startedAt, run.seed]);
  const owners = new Map(here.runs.map((record) => [originOf(record), record.player]));
  const isIn = ({ players }: Saves, { id }: Player): boolean => players.some((each) => each.id === id);
  const onlyHere = here.players.filter((player) => !isIn(file, player));
  let settled = file;
  for (const player of file.players.filter((each) => !isIn(here, each))) {
    const runs = file.runs.filter((record) => record.player === player.id);
    const known = onlyHere.find(({ id }) => runs.some((record) => owners.get(originOf(record)) === id));
    const twin = onlyHere.find(({ initials, animal }) => initials === player.initials && animal === player.animal);
    const same = known ?? (twin && (runs.length === 0 || (await isSameChild(player))) ? twin : undefined);
    if (same) settled = asPlayer(settled, player, same.id);
  }
  return settled;
}

/** The file's players who were given another animal, for a restore to say so. */
export function movedPlayers(file: Saves, changes: Saves): { was: Player; is: Player }[] {
  return changes.players.flatMap((is) => {
    const was = file.players.find(({ id }) => id === is.id);
    return was && was.animal !== is.animal ? [{ was, is }] : [];
  });
}
