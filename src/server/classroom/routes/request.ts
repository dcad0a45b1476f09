import type { HttpBindings } from '@hono/node-server';
import type { Context, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { GenericSchema } from 'valibot';
import { MAX_REQUEST_BYTES } from '../../../classroom/limits.ts';
import { check } from '../../../engine/check.ts';
import type { Classroom } from '../classroom.ts';
import { type Holder, type HolderKind, signIn } from '../holders.ts';
import { clientAddress, networkOf } from '../network.ts';
import { Refusal, refusingAs } from '../refusal.ts';

export function clientOf({ settings }: Classroom, { env, req }: Context): string {
  const { socket } = (env as HttpBindings).incoming;
  return clientAddress(socket.remoteAddress ?? '', req.header('X-Forwarded-For'), settings.proxies);
}

/** Makes handlers that run only for these kinds of holder. What a handler returns is sent as JSON. */
export function onlyFor<Kind extends HolderKind>(
  classroom: Classroom,
  ...kinds: Kind[]
): (handle: (holder: Holder<Kind>, call: Context) => unknown) => (call: Context) => Promise<Response> {
  return (handle) => async (call) => {
    const secret = call.req.header('Authorization')?.match(/^Bearer +(.+)/i)?.[1];
    const holder = await signIn(classroom, { address: networkOf(clientOf(classroom, call)), secret }, kinds);
    const answer = await handle(holder, call);
    if (answer instanceof Response) return answer;
    return answer === undefined ? call.body(null, 204) : call.json(answer);
  };
}

export async function bodyOf<Body>(call: Context, schema: GenericSchema<unknown, Body>): Promise<Body> {
  const body = await call.req.json().catch(() => {
    throw new Refusal('bad-request', 'The body is not JSON.');
  });
  return refusingAs('bad-request', () => check(schema, body, 'Bad request'));
}

/** The `:id` of the route. PostgreSQL cannot hold every character. */
export function idOf(call: Context): string {
  const id = call.req.param('id') ?? '';
  if (!/^[^\p{Cc}\p{Cs}]{1,100}$/u.test(id))
    throw new Refusal('bad-request', 'An id is 1 to 100 printable characters.');
  return id;
}

function refuseLarge(): never {
  throw new Refusal('too-large', 'A request holds at most 1 MB.');
}

const limitStream = bodyLimit({ maxSize: MAX_REQUEST_BYTES, onError: refuseLarge });

/** A body that states its length is judged by that, which spares most requests the cost of a web stream. */
export const limitBody: MiddlewareHandler = (call, next) => {
  if (call.req.header('Transfer-Encoding')) return limitStream(call, next);
  return Number(call.req.header('Content-Length')) > MAX_REQUEST_BYTES ? refuseLarge() : next();
};
