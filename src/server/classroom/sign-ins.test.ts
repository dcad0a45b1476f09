import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { SignIns } from './sign-ins.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** What came of a sign-in, and after how long. */
async function timed(signIn: Promise<void>): Promise<[string, number]> {
  const start = performance.now();
  const outcome = await signIn.then(
    () => 'ok',
    (refusal) => refusal.code,
  );
  return [outcome, performance.now() - start];
}

async function settled(signIns: Promise<void>[]) {
  const outcomes = Promise.all(signIns.map(timed));
  await vi.runAllTimersAsync();
  return outcomes;
}

const failures = (signIns: SignIns, count: number) => Array.from({ length: count }, () => signIns.fail('school'));

test('thirty failures are free, and the rest are answered ten a second', async () => {
  const outcomes = await settled(failures(new SignIns(), 33));
  expect(outcomes.slice(0, 30)).toEqual(Array(30).fill(['unknown-secret', 0]));
  expect(outcomes.slice(30)).toEqual([100, 200, 300].map((wait) => ['too-many-tries', wait]));
});

test('a right code waits in the same line, unless it has got in before or is from elsewhere', async () => {
  const signIns = new SignIns();
  await signIns.succeed('school', 'playing');
  const outcomes = await settled([
    ...failures(signIns, 35),
    signIns.succeed('school', 'late'),
    signIns.succeed('school', 'playing'),
    signIns.succeed('home', 'other'),
  ]);
  expect(outcomes.slice(35)).toEqual([500, 0, 0].map((wait) => ['ok', wait]));
});

test('a flood learns nothing past the end of the line, and is forgotten when it stops', async () => {
  const signIns = new SignIns();
  await signIns.succeed('school', 'playing');
  const flood = [...failures(signIns, 500), signIns.succeed('school', 'lucky'), signIns.succeed('school', 'playing')];
  const [wrong, lucky, playing] = (await settled(flood)).slice(-3);
  expect(wrong).toEqual(['too-many-tries', 0]);
  expect(lucky).toEqual(wrong);
  expect(playing).toEqual(['ok', 0]);
  expect(await settled([signIns.succeed('school', 'lucky')])).toEqual([['ok', 0]]);
});

test('sign-ins that succeed are never limited', async () => {
  const signIns = new SignIns();
  const cards = Array.from({ length: 1000 }, (_, card) => signIns.succeed('school', String(card)));
  expect(await settled(cards)).toEqual(Array(1000).fill(['ok', 0]));
});
