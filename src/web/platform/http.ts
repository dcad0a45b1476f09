import type { Problem, ProblemCode } from '../../classroom/answers.ts';

/** An answer may take any time, as long as it keeps coming. */
const SILENCE_MS = 15_000;

/** `offline` is no answer at all. `no-server` is an answer from a host that only serves the arcade's files. */
export type Trouble = ProblemCode | 'offline' | 'no-server';

class Refused extends Error {
  readonly trouble: Trouble;

  constructor(trouble: Trouble) {
    super(trouble);
    this.trouble = trouble;
  }
}

/** Why a request failed. Any other error is a fault of ours, and is thrown again. */
export function troubleOf(error: unknown): Trouble {
  if (error instanceof Refused) return error.trouble;
  throw error;
}

/** Whether the server turned the secret away, so that asking again would only count against the school. */
export function isUnknown(trouble: Trouble | undefined): boolean {
  return trouble === 'unknown-secret' || trouble === 'too-many-tries';
}

type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

async function fetchWhole(url: string, request: RequestInit): Promise<{ response: Response; body: Blob }> {
  const giveUp = new AbortController();
  const wait = (): ReturnType<typeof setTimeout> => setTimeout(() => giveUp.abort(), SILENCE_MS);
  let timer = wait();
  try {
    const response = await fetch(url, { ...request, signal: giveUp.signal });
    const reader = response.body?.getReader();
    const parts: BlobPart[] = [];
    for (;;) {
      clearTimeout(timer);
      timer = wait();
      const part = (await reader?.read())?.value;
      if (!part) return { response, body: new Blob(parts) };
      parts.push(part);
    }
  } catch {
    throw new Refused('offline');
  } finally {
    clearTimeout(timer);
  }
}

/** Asks the classroom server, as the holder of a secret. `troubleOf` reads what it throws. */
export async function ask<Answer>(secret: string, method: Method, path: string, body?: object): Promise<Answer> {
  // A header cannot carry other characters, and no secret has them.
  if (/[^ -~]/.test(secret)) throw new Refused('unknown-secret');
  const { response, body: received } = await fetchWhole(`api/${path}`, {
    method,
    headers: { Authorization: `Bearer ${secret}`, ...(body && { 'Content-Type': 'application/json' }) },
    body: body && JSON.stringify(body),
    cache: 'no-store',
  });
  if (response.status === 204) return undefined as Answer;
  const answer: unknown = await new Response(received).json().catch(() => undefined);
  if (response.ok && answer !== undefined) return answer as Answer;
  const refusal = (answer as Partial<Problem> | undefined)?.error;
  throw new Refused(refusal ?? (response.status >= 500 ? 'unavailable' : 'no-server'));
}
