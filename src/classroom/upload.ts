import type { RunRecord } from '../play/record.ts';
import type { Upload } from './requests.ts';

/** Keeps the largest moves well inside one request. */
const MOVES_AN_UPLOAD = 1000;

/** The next part of a run to send, when the server has its first `from` moves. */
export function uploadOf(
  { startedAt, updatedAt, chosenSeed, status, run }: RunRecord,
  from: number,
  now: number,
): Upload {
  const moves = run.moves.slice(from, from + MOVES_AN_UPLOAD);
  const stopped = status === 'stopped' && from + moves.length === run.moves.length;
  return { startedAt, age: Math.max(0, now - updatedAt), chosenSeed, stopped, from, run: { ...run, moves } };
}
