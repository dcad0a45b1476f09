const QUIET_MS = 60_000;

let last = { message: '', at: 0 };

/** A connection that fails on several addresses at once has a code and no message. */
export function causeOf(error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException;
  return message || code || String(error);
}

/** Such as `2030-12-31`. */
export function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function log(message: string): void {
  console.error(`${new Date().toISOString()} ${message}`);
}

/** Logs the message alone: a database error's other fields can quote a row. A repeat is logged once a minute. */
export function logFault(error: unknown): void {
  const message = causeOf(error);
  if (message === last.message && Date.now() - last.at < QUIET_MS) return;
  last = { message, at: Date.now() };
  log(message);
}
