import * as v from 'valibot';
import type { PupilView, Receipt, RunSummary } from '../../classroom/answers.ts';
import { uploadOf } from '../../classroom/upload.ts';
import { freshId } from '../../engine/id.ts';
import { extendsRun } from '../../engine/saved.ts';
import { type RunRecord, runRecordSchema, stoppedRecord } from '../../play/record.ts';
import type { RunStore } from '../../play/store.ts';
import { ask, troubleOf } from '../platform/http.ts';

/** For each run here: its id on the server, how many of its moves are safe there, and whether it is stopped there. */
const receiptsSchema = v.fallback(
  v.record(v.string(), v.object({ id: v.string(), from: v.number(), stopped: v.boolean() })),
  {},
);
type Receipts = v.InferOutput<typeof receiptsSchema>;

/** What sync needs of the device that it runs on. */
export interface Device {
  store: RunStore & { runsOf(player: string): Promise<RunRecord[]> };
  /** Losing them only makes it send again. What it reads back is unchecked. */
  receipts: { read(): unknown; write(receipts: object): void };
}

/**
 * Two devices may each have left a run of one game in play. The one played last goes on. An old copy of a run that
 * has gone further elsewhere never does, even if that has ended: the pupil must not be set back.
 */
function goesOn(listed: readonly RunSummary[], game: string): string | undefined {
  const runs = listed.filter((each) => each.game === game);
  const isOldCopy = (run: RunSummary): boolean =>
    runs.some(({ startedAt, moves }) => startedAt === run.startedAt && moves > run.moves);
  return runs.find((run) => run.status === 'playing' && !isOldCopy(run))?.id;
}

/** Moves one pupil's runs between this device and the server. */
export class Exchange {
  private readonly pupil: Pick<PupilView, 'id' | 'card'>;
  private readonly device: Device;
  private readonly onReceipt: (view: PupilView) => void;
  private receipts = new Map<string, Receipts[string]>();
  /** Runs that the server refuses, perhaps for having older rules. They are offered again after a reload. */
  private readonly refused = new Set<string>();

  constructor(pupil: Pick<PupilView, 'id' | 'card'>, device: Device, onReceipt: (view: PupilView) => void) {
    this.pupil = pupil;
    this.device = device;
    this.onReceipt = onReceipt;
  }

  /** Sends whatever the server lacks, and brings the runs in play up to date. Gives the ended runs still to fetch. */
  async catchUp(): Promise<RunSummary[]> {
    const { store, receipts } = this.device;
    this.receipts = new Map([...this.receipts, ...Object.entries(v.parse(receiptsSchema, receipts.read()))]);
    let listed = await this.list();
    const held = new Map(listed.map((summary) => [summary.id, summary]));
    for (const [id, { id: serverId, from, stopped }] of this.receipts) {
      const { moves = -1, status } = held.get(serverId) ?? {};
      // The server has been restored from a backup.
      if (moves < from || (moves === from && stopped && status === 'playing')) this.receipts.delete(id);
    }
    const here = await store.runsOf(this.pupil.id);
    const unsent = here.filter((record) => !this.isSent(record));
    for (const record of unsent) await this.send(record);
    if (unsent.length > 0) listed = await this.list();

    const serverId = ({ id }: RunRecord): string | undefined => this.receipts.get(id)?.id;
    const mine = new Map(here.map((record) => [serverId(record), record]));
    const history = listed.filter(({ id, status }) => status !== 'playing' && !mine.has(id));
    for (const summary of listed) {
      const own = mine.get(summary.id);
      const isNews =
        own && (summary.moves > own.run.moves.length || (own.status === 'playing' && summary.status !== 'playing'));
      if (isNews || (!own && summary.status === 'playing')) await this.fetch(summary, own?.id);
    }
    for (const game of new Set(listed.map((each) => each.game))) {
      const kept = goesOn(listed, game);
      const playing = await store.inProgress(this.pupil.id, game);
      // A run that was begun here meanwhile is newer than any in the list.
      if (!playing.every(serverId)) continue;
      const holder = playing.find((record) => serverId(record) === kept);
      // The run that goes on may be one that this release cannot read.
      if (kept !== undefined && !holder) continue;
      for (const record of playing) if (record !== holder) await store.save(stoppedRecord(record), 'device');
    }
    return history;
  }

  async send(record: RunRecord): Promise<void> {
    while (!this.isSent(record) && !this.refused.has(record.id)) {
      const { id, from } = this.receipts.get(record.id) ?? { id: record.id, from: 0 };
      const upload = uploadOf(record, Math.min(from, record.run.moves.length), Date.now());
      try {
        const receipt = await ask<Receipt>(this.pupil.card, 'PUT', `pupil/runs/${encodeURIComponent(id)}`, upload);
        this.note(record.id, { id: receipt.id, from: receipt.from, stopped: upload.stopped });
        this.onReceipt(receipt.pupil);
      } catch (error) {
        const trouble = troubleOf(error);
        if (trouble === 'missing-moves' && from > 0) this.receipts.delete(record.id);
        else if (['bad-run', 'bad-request', 'too-large'].includes(trouble)) this.refused.add(record.id);
        else throw error;
      }
    }
  }

  /** `ownId` is the run's id here, if it is here already. */
  async fetch({ id: serverId }: RunSummary, ownId?: string): Promise<void> {
    const { store } = this.device;
    const parsed = v.safeParse(
      runRecordSchema,
      await ask(this.pupil.card, 'GET', `pupil/runs/${encodeURIComponent(serverId)}`),
    );
    if (!parsed.success) return;
    const known = ownId ? undefined : await store.read(serverId);
    // Another tab may have fetched it. Any other run of that id has gone its own way.
    const id = ownId ?? (known && !extendsRun(parsed.output.run, known.run) ? freshId() : serverId);
    const record = { ...parsed.output, id };
    // The pupil may have moved meanwhile. Then what is here stays, and goes up as a run of its own.
    if ((await store.save(record, 'device')) === 'stale') return;
    this.note(id, { id: serverId, from: record.run.moves.length, stopped: record.status === 'stopped' });
  }

  private list(): Promise<RunSummary[]> {
    return ask(this.pupil.card, 'GET', 'pupil/runs');
  }

  private note(run: string, receipt: Receipts[string]): void {
    this.receipts.set(run, receipt);
    this.device.receipts.write(Object.fromEntries(this.receipts));
  }

  private isSent({ id, run, status }: RunRecord): boolean {
    const receipt = this.receipts.get(id);
    return receipt !== undefined && receipt.from >= run.moves.length && (receipt.stopped || status !== 'stopped');
  }
}
