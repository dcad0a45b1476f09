import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

test('no stylesheet asks about the window’s size but by a named layout', () => {
  const names = [...readFileSync('src/web/ui/layouts.css', 'utf8').matchAll(/@custom-media (\S+)/g)].map(
    ([, name]) => name,
  );
  const sheets = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.css'));
  const conditions = sheets.flatMap((file) =>
    [...readFileSync(`src/${file}`, 'utf8').matchAll(/^ *@(?:media|container stage) (.*) \{/gm)].flatMap(([, query]) =>
      [...query.matchAll(/\(([^()]*)\)/g)].map(([, condition]) => `${condition} in ${file}`),
    ),
  );
  const isAllowed = (text) => /^(hover|forced-colors|pointer):/.test(text) || names.includes(text.split(' ')[0]);
  expect(conditions.length).toBeGreaterThan(names.length);
  expect(conditions.filter((text) => !isAllowed(text))).toEqual([]);
});
