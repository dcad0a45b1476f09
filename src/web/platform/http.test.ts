import { afterEach, expect, test, vi } from 'vitest';
import { ask, troubleOf } from './http.ts';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** What is made of an answer whose parts come after these pauses, in seconds. */
async function answerAfter(parts: [number, string | Error][]) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  vi.stubGlobal('fetch', async (_, { signal }) => {
    const body = new ReadableStream({
      start: (stream) => signal.addEventListener('abort', () => stream.error(signal.reason)),
      async pull(stream) {
        const [seconds, part] = parts.shift() ?? [0];
        await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
        if (part instanceof Error) throw part;
        if (part) stream.enqueue(new TextEncoder().encode(part));
        else stream.close();
      },
    });
    return new Response(body);
  });
  const answer = ask('key', 'GET', 'class/export').catch(troubleOf);
  await vi.advanceTimersByTimeAsync(600_000);
  return answer;
}

test('an answer that keeps coming may take minutes', async () => {
  expect(await answerAfter([[14, '['], ...Array(20).fill([14, '1,']), [14, '1]']])).toHaveLength(21);
});

test.each([
  ['goes silent', [16, '1]']],
  ['is cut off', [1, new Error('reset')]],
])('one that %s means that the server does not answer, and not that there is none', async (_, end) => {
  expect(await answerAfter([[1, '['], end])).toBe('offline');
});

test('a page in place of an answer means that there is no server', async () => {
  expect(await answerAfter([[1, '<!doctype html>']])).toBe('no-server');
});
