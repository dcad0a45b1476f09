import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { PupilView } from '../../classroom/answers.ts';

const view = { id: 'ana', name: 'Ana', animal: 'fox', card: 'code', className: '3B', task: null } as PupilView;

let refusal: string | undefined;
const server = vi.fn(async (path: string) => {
  if (refusal) return Response.json({ error: refusal }, { status: 400 });
  return Response.json(path === 'api/pupil' ? view : []);
});

async function courierRefusedAs(code: string) {
  const courier = (await import('./courier.ts')).courierOf(view);
  refusal = code;
  await courier.catchUp();
  refusal = undefined;
  server.mockClear();
  return courier;
}

beforeEach(() => {
  vi.resetModules();
  vi.useFakeTimers();
  vi.stubGlobal('fetch', server);
  vi.stubGlobal('addEventListener', () => {});
  vi.stubGlobal('navigator', {});
  vi.stubGlobal('document', { documentElement: { toggleAttribute() {} } });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('a good card that is refused in a flood of wrong codes waits a minute, then carries on', async () => {
  const courier = await courierRefusedAs('too-many-tries');
  await courier.catchUp();
  expect(server).not.toHaveBeenCalled();
  expect(courier.standing.value).toBe('offline');
  vi.advanceTimersByTime(60_000);
  await courier.catchUp();
  expect(courier.standing.value).toBe('in-class');
});

test('an unknown card is not tried again, until it has signed in afresh', async () => {
  const courier = await courierRefusedAs('unknown-secret');
  vi.advanceTimersByTime(600_000);
  await courier.catchUp();
  expect(server).not.toHaveBeenCalled();
  expect(courier.standing.value).toBe('old-card');
  courier.hear(view);
  await courier.catchUp();
  expect(server).toHaveBeenCalledWith('api/pupil/runs', expect.anything());
});
