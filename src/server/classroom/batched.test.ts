import { expect, test } from 'vitest';
import { batched } from './batched.ts';

function shouting(laneOf?: (word: string) => string) {
  const batches: string[][] = [];
  const shout = batched(async (words: string[]) => {
    batches.push(words);
    if (words.includes('fatal')) throw new Error('all');
    return words.map((word) => (word === 'bad' ? new Error('one') : word.toUpperCase()));
  }, laneOf);
  const shoutAll = (words: string[]) => Promise.all(words.map((word) => shout(word).catch(({ message }) => message)));
  return { batches, shoutAll };
}

test('calls that arrive together are one batch, and each gets its own outcome', async () => {
  const { batches, shoutAll } = shouting();
  expect(await shoutAll(['a', 'bad', 'a'])).toEqual(['A', 'one', 'A']);
  expect(batches).toHaveLength(1);
});

test('a batch that fails refuses all of its calls, and no later ones', async () => {
  const { batches, shoutAll } = shouting((word) => word[0]);
  expect(await shoutAll(['a1', 'a2', 'fatal', 'a3', 'b1'])).toEqual(['all', 'A2', 'all', 'A3', 'all']);
  expect(batches).toEqual([['a1', 'fatal', 'b1'], ['a2'], ['a3']]);
});

test('a batch holds at most 500', async () => {
  const { batches, shoutAll } = shouting();
  await shoutAll(Array(1001).fill('a'));
  expect(batches.map(({ length }) => length)).toEqual([500, 500, 1]);
});
