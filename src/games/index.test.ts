import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const games = readdirSync('src/games').filter((name) => !name.includes('.') && name !== 'testing');
const ownerOf = (path) => games.find((game) => path.split('/').includes(game));

// The linter could hold this only by naming every pair of games.
test('one game never imports another', () => {
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file) && ownerOf(file));
  const imports = files.flatMap((file) =>
    [...readFileSync(`src/${file}`, 'utf8').matchAll(/(?:from |import[ (])'(\..+?)'/g)].map(([, path]) => [
      file,
      posix.join(file, '..', path),
    ]),
  );
  expect(new Set(imports.map(([file]) => ownerOf(file)))).toEqual(new Set(games));
  expect(imports.filter(([file, path]) => ownerOf(path) && ownerOf(path) !== ownerOf(file))).toEqual([]);
});
