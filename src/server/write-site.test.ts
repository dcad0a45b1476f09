import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { freshFolder, recess } from '../terminal/testing/command.ts';

test('a site is written beside other files, and again over itself', async () => {
  const folder = freshFolder();
  writeFileSync(join(folder, 'notes.txt'), 'mine');
  expect((await recess(folder, ['site', folder])).status).toBe(0);
  expect((await recess(folder, ['site', folder])).status).toBe(0);
  expect(['index.html', 'sw.js', 'index.html.br'].map((name) => existsSync(join(folder, name)))).toEqual([
    true,
    true,
    false,
  ]);
  expect(readFileSync(join(folder, 'notes.txt'), 'utf8')).toBe('mine');
});

test('nothing is written when a page of the user’s is in the way', async () => {
  const folder = freshFolder();
  writeFileSync(join(folder, 'index.html'), 'mine');
  expect(await recess(folder, ['site', folder])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('index.html'),
  });
  expect(readdirSync(folder)).toEqual(['index.html']);
  expect(readFileSync(join(folder, 'index.html'), 'utf8')).toBe('mine');
});
