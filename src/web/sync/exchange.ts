import * as v from 'valibot';
import type { PupilView, Receipt, RunSummary } from '../../classroom/answers.ts';
import { uploadOf } from '../../classroom/upload.ts';
import { freshId } from '../../engine/id.ts';
import { type RunRecord, runRecordSchema, stoppedRecord } from '../../play/record.ts';
import { ask, troubleOf } from '../platform/http.ts';
import { runStore, runsOf } from '../platform/storage/runs.ts';
import { readSetting, writeSetting } from '../platform/storage/settings.ts';
import { hasCard, receiptsName } from './cards.ts';

/** How many of a pupil's ended runs a new device fetches, for their scores and keepsakes. */
const ENDED_RUNS_FETCHED = 100;

/** For each run here: its id on the server, how many of its moves are safe there, and whether it is stopped there. */
const receiptsSchema = v.record(v.string(), v.object({ id: v.string(), from: v.number(), stopped: v.boolean() }));

/** Moves one pupil's runs between this device and the server. Losing the receipts only makes it send again. */
export class Exchange {
  private readonly pupil: string;
  private readonly secret: string;
  private readonly onView: (view: PupilView) => void;
  private readonly receipts: Map<string, v.InferOutput<typeof receiptsSchema>[string]>;
  /** Runs that the server's rules refuse, perhaps for being older. They are offered again after a reload. */
  private readonly refused = new Set<string>();

  constructor(pupil: string, secret: string, onView: (view: PupilView) => void) {
    this.pupil = pupil;
    this.secret = secret;
    this.onView = onView;
    const stored = v.parse(v.fallback(receiptsSchema, {}), readSetting(receiptsName(pupil)));
    this.receipts = new Map(Object.entries(stored));
  }

  async send(): Promise<void> {
    for (const each of await runsOf(this.pupil)) await this.upload(each);
  }

  /** Sends whatever the server lacks, then fetches what this device lacks. Gives the games whose run in play changed. */
  async catchUp(): Promise<Set<string>> {
    const listed = await this.list();
    const before = new Map(listed.map((summary) => [summary.id, summary.moves]));
    for (const [id, receipt] of this.receipts) {
      // The server has been restored from a backup.
      if ((before.get(receipt.id) ?? -1) < receipt.from) this.receipts.delete(id);
    }
    const here = await runsOf(this.pupil);
    const unsent = here.filter((record) => !this.isSent(record));
    for (const record of unsent) await this.upload(record);

    const byServerId = new Map(here.map((record) => [this.receipts.get(record.id)?.id, record]));
    const inPlay = new Set<string>();
    const changed = new Set<string>();
    for (const [place, summary] of (unsent.length > 0 ? await this.list() : listed).entries()) {
      const mine = byServerId.get(summary.id);
      // Two devices may each have left a run of one game in play. The one played last goes on.
      const isSpare = summary.status === 'playing' && inPlay.has(summary.game);
      if (summary.status === 'playing') inPlay.add(summary.game);
      const wanted = mine
        ? mine.status === 'playing' &&
          (isSpare || summary.status !== 'playing' || summary.moves > mine.run.moves.length)
        : summary.status === 'playing' || place < ENDED_RUNS_FETCHED;
      if (!wanted) continue;
      const id = mine?.id ?? (here.some((record) => record.id === summary.id) ? freshId() : summary.id);
      const saved = await this.download(summary, id, isSpare);
      if (saved && (mine || (summary.status === 'playing' && !isSpare))) changed.add(summary.game);
    }
    return changed;
  }

  private list(): Promise<RunSummary[]> {
    return ask(this.secret, 'GET', 'pupil/runs');
  }

  private note(run: string, id: string, from: number, stopped: boolean): void {
    this.receipts.set(run, { id, from, stopped });
    if (hasCard(this.pupil)) writeSetting(receiptsName(this.pupil), Object.fromEntries(this.receipts));
  }

  private isSent({ id, run, status }: RunRecord): boolean {
    const receipt = this.receipts.get(id);
    return receipt !== undefined && receipt.from >= run.moves.length && (receipt.stopped || status !== 'stopped');
  }

  private async upload(record: RunRecord): Promise<void> {
    while (!this.isSent(record) && !this.refused.has(record.id)) {
      const { id, from } = this.receipts.get(record.id) ?? { id: record.id, from: 0 };
      const upload = uploadOf(record, Math.min(from, record.run.moves.length), Date.now());
      try {
        const receipt = await ask<Receipt>(this.secret, 'PUT', `pupil/runs/${encodeURIComponent(id)}`, upload);
        this.note(record.id, receipt.id, receipt.from, upload.stopped);
        this.onView(receipt.pupil);
      } catch (error) {
        const trouble = troubleOf(error);
        if (trouble === 'missing-moves' && from > 0) this.receipts.delete(record.id);
        else if (['bad-run', 'bad-request', 'too-large'].includes(trouble)) this.refused.add(record.id);
        else throw error;
      }
    }
  }

  private async download(summary: RunSummary, id: string, stop: boolean): Promise<boolean> {
    const answer = await ask(this.secret, 'GET', `pupil/runs/${encodeURIComponent(summary.id)}`);
    const parsed = v.safeParse(runRecordSchema, answer);
    if (!parsed.success || !hasCard(this.pupil)) return false;
    const record = { ...parsed.output, id };
    // The pupil may have moved meanwhile. Then what is here stays, and goes up as a run of its own.
    if ((await runStore.save(stop ? stoppedRecord(record) : record, 'device')) === 'stale') return false;
    this.note(id, summary.id, record.run.moves.length, stop || record.status === 'stopped');
    return true;
  }
}
