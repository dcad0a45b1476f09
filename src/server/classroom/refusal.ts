import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { ProblemCode } from '../../classroom/answers.ts';

const STATUSES: Record<ProblemCode, ContentfulStatusCode> = {
  'bad-request': 400,
  'unknown-secret': 401,
  'not-allowed': 403,
  removed: 403,
  'class-locked': 403,
  'not-found': 404,
  'class-full': 409,
  'missing-moves': 409,
  'too-large': 413,
  'bad-run': 422,
  'too-many-tries': 429,
  unavailable: 503,
};

/** Thrown to answer a request with a refusal. It undoes any write that it interrupts. */
export class Refusal extends Error {
  readonly code: ProblemCode;
  readonly status: ContentfulStatusCode;

  constructor(code: ProblemCode, message: string) {
    super(message);
    this.code = code;
    this.status = STATUSES[code];
  }
}

export function found<Row>(row: Row | undefined, what: string): Row {
  if (row === undefined) throw new Refusal('not-found', `There is no such ${what}.`);
  return row;
}

/** Turns what a check throws into a refusal with the same message. */
export function refusingAs<Value>(code: ProblemCode, check: () => Value): Value {
  try {
    return check();
  } catch (error) {
    throw new Refusal(code, (error as Error).message.slice(0, 300));
  }
}
