import { expect, test } from 'vitest';
import { looksFor } from './looks.ts';

function seated(...names) {
  const others = [];
  for (const name of names) others.push(looksFor({ name, animal: 'fox' }, others));
  return others.map(({ initials, animal }) => `${initials} ${animal}`);
}

test('pupils with the same animal never look alike on one device', () => {
  expect(seated('Samuel', 'Samantha', 'Sam', 'Ana R.', 'Amy R.')).toEqual([
    'SAM fox',
    'SAA fox',
    'SA fox',
    'AR fox',
    'AMY fox',
  ]);
  expect(seated('J', 'J', '12', '34')).toEqual(['J fox', 'J panda', '? fox', '? panda']);
});
