import { join } from 'node:path';
import { extendsRun } from '../../engine/saved.ts';
import { gameOf } from '../../games/rules.ts';
import { type RunRecord, runRecordSchema } from '../../play/record.ts';
import { latestFirst } from '../../play/slots.ts';
import type { RunStore, SaveOutcome } from '../../play/store.ts';
import type { Saves } from '../../players/backup.ts';
import { changesToMerge } from '../../players/merge.ts';
import { type Player, playerSchema } from '../../players/player.ts';
import { dataFolder } from '../../system/data-folder.ts';
import type { Output } from '../output.ts';
import { Folder, type Trouble } from './folder.ts';

/** After this long, a run is taken to be left: its writer's process id may have gone to another program. */
const BUSY_MS = 5 * 60_000;

const looksOf = ({ initials, animal }: Player): string => `${initials} ${animal}`;

/** The terminal's players and runs. Runs in progress are kept apart, so that starting reads no finished one. */
export class Store implements RunStore {
  /** False once something could not be written. */
  saving: boolean = true;
  private readonly people: Folder<Player>;
  private readonly playing: Folder<RunRecord>;
  private readonly finished: Folder<RunRecord>;

  constructor(root: string, report: (trouble: Trouble) => void) {
    this.people = new Folder(join(root, 'players'), playerSchema, report);
    this.playing = new Folder(join(root, 'playing'), runRecordSchema, report);
    this.finished = new Folder(join(root, 'finished'), runRecordSchema, report);
  }

  /** For each stored id, its player. Two terminals may each add the same child at once: those are one player. */
  private owners(): Map<string, Player> {
    const latest = new Map(
      this.people
        .read()
        .sort(latestFirst)
        .reverse()
        .map((player) => [player.id, player]),
    );
    const byLooks = new Map<string, Player>();
    for (const player of latest.values()) if (!byLooks.has(looksOf(player))) byLooks.set(looksOf(player), player);
    return new Map([...latest].map(([id, player]) => [id, byLooks.get(looksOf(player)) ?? player]));
  }

  private owned(records: readonly RunRecord[]): RunRecord[] {
    const owners = this.owners();
    return records.map((record) => ({ ...record, player: owners.get(record.player)?.id ?? record.player }));
  }

  players(): Player[] {
    return [...new Set(this.owners().values())];
  }

  /** It leaves out any that another terminal is playing now. */
  async inProgress(player: string, game: string): Promise<RunRecord[]> {
    const isLeft = (record: RunRecord): boolean =>
      Date.now() - record.updatedAt > BUSY_MS || !this.playing.isOpenElsewhere(record);
    return this.owned(this.playing.read().filter(isLeft))
      .filter((record) => record.player === player && record.run.game === game)
      .sort((a, b) => latestFirst(a, b) || b.run.moves.length - a.run.moves.length);
  }

  /** Copies of one run are merged as a backup's are: the longer wins, and ones that went different ways both stay. */
  everything(): Saves {
    const playing = this.playing.read();
    const runs = this.owned([...this.finished.read().sort(latestFirst).reverse(), ...playing]);
    return changesToMerge({ players: [], runs: [] }, { players: this.players(), runs });
  }

  putPlayer(player: Player): void {
    const written = this.people.add(player);
    this.people.drop((old) => old !== player && old.id === player.id, written);
    this.saving &&= written;
  }

  putRun(record: RunRecord): void {
    const written = (record.status === 'playing' ? this.playing : this.finished).add(record);
    const isReplaced = (old: RunRecord): boolean =>
      old !== record && old.startedAt === record.startedAt && old.id === record.id && extendsRun(record.run, old.run);
    this.playing.drop(isReplaced, written);
    this.saving &&= written;
  }

  async read(id: string): Promise<RunRecord | undefined> {
    return this.everything().runs.find((record) => record.id === id);
  }

  /** A run with no move is not worth a question next time. */
  async save(record: RunRecord): Promise<SaveOutcome> {
    if (record.run.moves.length > 0) this.putRun(record);
    return this.saving ? 'saved' : 'unsaved';
  }

  /** One from a newer version stays where that version will look for it. */
  passOver(record: RunRecord): void {
    if (record.run.rules <= gameOf(record.run.game).rules) this.playing.setAside(({ run }) => run === record.run);
  }

  /** Another terminal plays a run of its own, so nothing changes this one's. */
  subscribe(): () => void {
    return () => {};
  }
}

/** Opens the store in the data folder. Each trouble is told once. */
export function openStore({ words }: Output, tell: (message: string) => void): Store {
  const told = new Set<string>();
  return new Store(join(dataFolder(process.env), 'terminal'), ({ type, path }) => {
    const message = words.troubles[type](path);
    if (!told.has(message)) tell(message);
    told.add(message);
  });
}
