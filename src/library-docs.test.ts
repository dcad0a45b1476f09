import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gameIds, gameWords } from './games/index.ts';
import { hintedMove, likelyMoves } from './games/testing/moves.ts';
import * as library from './index.ts';
import { shellText } from './text/catalogues.ts';
import { loadWords } from './text/index.ts';

const docs = readFileSync('docs/library.md', 'utf8');
const sections = docs.split(/^## /m);
const section = (title) => sections.find((text) => text.startsWith(title));
const missingFrom = (text, names) => [...names].filter((name) => !new RegExp(`\`${name}[\`(]`).test(text));
const examples = [...docs.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);

test.each(examples.map((code, index) => [index + 1, code]))('example %i prints what its comments say', (_, code) => {
  const printed = execFileSync(process.execPath, ['--input-type=module'], { input: code, encoding: 'utf8' });
  expect(printed.trim().split('\n')).toEqual([...code.matchAll(/; \/\/ (.*)/g)].map(([, comment]) => comment));
});

test('every export is listed', () => {
  const source = readFileSync('src/index.ts', 'utf8');
  const types = [...source.matchAll(/^export (?:type \{ |\{ type |type )(\w+)/gm)].map(([, name]) => name);
  expect(types).toContain('SavedRun');
  expect(missingFrom(section('Exports'), [...Object.keys(library), ...types])).toEqual([]);
});

test.each(gameIds)(
  'every refusal of %s is listed, and every move, event and field that its bots meet',
  async (game) => {
    const names = new Set();
    for (const words of [await loadWords('en', shellText), await gameWords('en', game)])
      for (const reason in words.refusals) names.add(reason);
    for (let seed = 0; seed < 12; seed++) {
      const run = library.createRun(game, { seed: `${seed}` });
      const play = (move) => {
        const events = run.play(move).events ?? [];
        const fields = [move, run.view, run.view.puzzle ?? {}, run.result ?? {}, ...events].flatMap(Object.keys);
        for (const name of [move.type, ...events.map(({ type }) => type), ...fields]) names.add(name);
      };
      for (let turn = 0; turn < 2 * seed && !run.result; turn++) play(hintedMove(run));
      fc.sample(likelyMoves[game], { seed, numRuns: 40 }).forEach(play);
    }
    names.delete('type');
    const shared = game === 'whoville-guard' ? section('`grinch-heist`').split('```')[0] : '';
    const own = section(game.endsWith('-puzzles') ? 'Sets of puzzles' : `\`${game}\``);
    expect(missingFrom(section('A run') + own + shared, names)).toEqual([]);
  },
);
