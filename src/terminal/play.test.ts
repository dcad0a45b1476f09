import { expect, test } from 'vitest';
import { terminalIds } from '../games/terminals.ts';
import { hintedMove } from '../games/testing/moves.ts';
import { createRun } from '../index.ts';
import { widthOf } from './layout.ts';
import { Store } from './saves/store.ts';
import { freshFolder, recess, scripted } from './testing/command.ts';

const runsIn = (folder) => new Store(`${folder}/terminal`, expect.unreachable).everything().runs;

/** A move as it is typed: its type and then its values, or else just its corners or its number. */
function lineOf(move) {
  if (move.monkeys) return move.monkeys.map(({ x, y }) => `(${x}, ${y})`).join(' ');
  return move.type === 'guess' ? `${move.value}` : Object.values(move).flat().join(' ');
}

/** The best moves of a whole game on its hardest difficulty. */
function bestGame(game) {
  const levels = game === 'number-cruncher' ? { levels: 2 } : {};
  const run = createRun(game, { seed: 'tuesday', options: { difficulty: 'hard', ...levels } });
  const moves = [];
  while (!run.result) {
    moves.push(hintedMove(run));
    run.play(moves.at(-1));
  }
  const flags = ['--seed', 'tuesday', '--difficulty', 'hard', ...(levels.levels ? ['--levels', '2'] : [])];
  return { flags, moves, result: run.result };
}

test.each(
  terminalIds.flatMap((game) => [
    [game, 'en', []],
    [game, 'es', []],
    [game, 'en', ['--plain']],
    [game, 'es', ['--plain']],
  ]),
)('%s is played to its end through a pipe, in %s %j', async (game, language, plain) => {
  const { flags, moves, result } = bestGame(game);
  const folder = freshFolder();
  const lines = ['\ufeffHELP', 'banana', '', '99999', ...moves.map(lineOf)];
  const ran = await recess(folder, scripted(game, ...flags, ...plain), lines.join('\r\n'), {
    LC_ALL: `${language}_US.UTF-8`,
  });
  expect(ran).toMatchObject({ status: 0, stderr: '' });
  expect(ran.stdout).toContain(
    language === 'es' ? '¡Hasta el próximo recreo!' : `Total score: ${result.score.toLocaleString('en')}`,
  );
  expect(ran.stdout).not.toMatch(/undefined|NaN|[^\n\P{Cc}]/u);
  if (plain.length) expect(ran.stdout).not.toMatch(language === 'es' ? /[^\n -~áéíóúüñ¡¿]/i : /[^\n -~]/);
  const drawn = ran.stdout.split('\n').filter((line) => !line.includes(' > '));
  expect(drawn.filter((line) => widthOf(line) > 80)).toEqual([]);
  expect(runsIn(folder)).toMatchObject([{ status: result.outcome, score: result.score, run: { moves } }]);
});

test('the menu leads to a game, its review and its high scores, with help at every prompt', async () => {
  const folder = freshFolder();
  const lines = ['help', 'HEI', 'hint', '12', '山田', '?', 'Ea', 'h', 'S1', ...Array(9).fill('hid')];
  const { stdout } = await recess(folder, ['play'], lines.join('\n'));
  for (const text of [
    'name of a game',
    'Use letters only',
    'Do you mean help, hint, or hide?',
    '🎁',
    'Choice or luck?',
    'New!',
  ]) {
    expect(stdout).toContain(text);
  }
  expect((await recess(folder, ['scores', 'heist'])).stdout).toMatch(/High scores: Easy\n +1\. +\S+ 山田/);
});

test('Enter takes the game’s own default difficulty, and the help names it', async () => {
  const folder = freshFolder();
  expect((await recess(folder, ['play', 'grinch-heist'], 'AB\nhelp\n\nhide')).stdout).toContain('Enter picks Medium.');
  expect(runsIn(folder)).toMatchObject([{ run: { options: { difficulty: 'medium' } } }]);
});

test('the end of input saves; a script goes on, a person is asked, and other flags start anew', async () => {
  const folder = freshFolder();
  const game = scripted('number-cruncher', '--seed', 'a');
  expect((await recess(folder, game, '1')).stdout).toContain('Your game is saved');
  expect((await recess(folder, game, '1\n2\nQ\n3')).stdout).toContain('You tried that one');
  expect((await recess(folder, ['play', 'num'], 'AB\n\n4')).stdout).toContain('Keep playing?');
  expect((await recess(folder, [...game, '--difficulty', 'Moderate'], '50')).stdout).toContain('This is a new game');
  expect(runsIn(folder).map(({ status, run }) => [status, run.moves.map(({ value }) => value)])).toEqual([
    ['stopped', [1, 2, 4]],
    ['playing', [50]],
  ]);
});

test('a hint comes in steps and counts once, and a wrong shape is drawn and explained', async () => {
  const folder = freshFolder();
  const { stdout } = await recess(folder, scripted('geo'), `1,1 5,1 5,3 1,3\n${'hint\n'.repeat(4)}`);
  expect(stdout).toMatch(/not in the high scores[\s\S]*Type hint again[\s\S]*These corners work/);
  expect(stdout).toMatch(/🐵[⠁-⣿]{14}🐵/u);
  expect(stdout).toContain('rectangle');
  expect(runsIn(folder)).toMatchObject([{ hints: 1, run: { moves: { length: 2 } } }]);
});

test.each([
  [['play', 'chess'], /geoboard-monkeys, number-cruncher, grinch-heist, whoville-guard/],
  [['play', 'geoboard-monkeys', '--difficulty', 'epic'], /easy \(Story\), medium \(Tricky\), hard \(Expert\)/],
  [['play', '--initials', 'ABCD'], /1, 2 or 3/],
  [['play', 'number-cruncher', '--levels', '0'], /--levels cannot be "0".*from 1/],
  [['play', 'geoboard-monkeys', '--special-cases', 'yes'], /retry or accept/],
  [['play', 'grinch-heist', '--levels', '2'], /only with the game number-cruncher/],
  [['play', '--colour', '--language', 'es'], /Opciones:.*--levels.*niveles/s],
  [['play', '--language', 'zz'], /en, es/],
  [['play', '--colour'], /--plain/],
  [['plya'], /play, scores/],
])('%j is a usage error that names the choices', async (words, choices) => {
  const ran = await recess(freshFolder(), words);
  expect(ran).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(choices) });
  expect(ran.stderr).not.toMatch(/^ +at .*:\d+/m);
});
