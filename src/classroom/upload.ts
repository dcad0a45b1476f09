import { type RunRecord, timesOf } from '../play/record.ts';
import type { Upload } from './requests.ts';

/** Keeps the largest moves well inside one request. */
const MOVES_AN_UPLOAD = 1000;

/** The next part of a run to send, when the server has its first `from` moves. */
export function uploadOf(record: RunRecord, from: number, now: number): Upload {
  const { startedAt, updatedAt, chosenSeed, status, run } = record;
  const moves = run.moves.slice(from, from + MOVES_AN_UPLOAD);
  const stopped = status === 'stopped' && from + moves.length === run.moves.length;
  const ageOf = (time: number): number => Math.max(0, now - time);
  const ages = timesOf(record)
    .slice(from, from + moves.length)
    .map(ageOf);
  return { startedAt, age: ageOf(updatedAt), ages, chosenSeed, stopped, from, run: { ...run, moves } };
}
