const QUIET_MS = 60_000;

let last = { message: '', at: 0 };

/** A connection that fails on several addresses at once has a code and no message. */
export function causeOf(error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException;
  return message || code || String(error);
}

/** Logs the message alone: a database error's other fields can quote a row. A repeat is logged once a minute. */
export function logFault(error: unknown): void {
  const message = causeOf(error);
  if (message === last.message && Date.now() - last.at < QUIET_MS) return;
  last = { message, at: Date.now() };
  console.error(`${new Date().toISOString()} ${message}`);
}
