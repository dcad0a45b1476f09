import type { Game } from '../engine/game.ts';
import { tryOpenRun } from '../engine/open.ts';
import { gameWords, hasHighScores } from '../games/index.ts';
import { gameOf } from '../games/rules.ts';
import { terminalIds } from '../games/terminals.ts';
import { type Table, tablesOf, topTen } from '../play/ranking.ts';
import type { RunRecord } from '../play/record.ts';
import type { Saves } from '../players/backup.ts';
import type { Animal, Player } from '../players/player.ts';
import { profileOf } from '../players/profile.ts';
import { playersText } from '../text/catalogues.ts';
import type { GameWords } from '../text/game-words.ts';
import { loadWords } from '../text/index.ts';
import { gameNamed, whoNamed } from './choices.ts';
import { indented, table } from './layout.ts';
import { type Output, type OutputOptions, openOutput } from './output.ts';
import { openStore } from './saves/store.ts';
import { printable } from './style.ts';

const FACES: Record<Animal, string> = {
  fox: '🦊',
  panda: '🐼',
  frog: '🐸',
  owl: '🦉',
  tiger: '🐯',
  rabbit: '🐰',
  penguin: '🐧',
  koala: '🐨',
};

export function playerName({ plain, shell }: Output, { initials, animal }: Player): string {
  return plain ? shell.player(printable(initials), animal) : `${FACES[animal]} ${printable(initials)}`;
}

interface Board extends Table {
  game: Game;
  words: GameWords;
}

/** Counted afresh, as a stored count may be from rules that counted wrongly. */
function levelsIn(game: Game, records: readonly RunRecord[]): number {
  return records.reduce((sum, { run }) => sum + (tryOpenRun(game, run)?.levels ?? 0), 0);
}

/** One top ten. `newest` is marked if it is in it. An empty one is not shown. */
export function highScores(output: Output, saves: Saves, board: Board, newest?: RunRecord): string[] {
  const { shell, paint, plain } = output;
  const { game, words, difficulty, lastLevel } = board;
  const rows = topTen(game, saves.runs, board).map((record, index) => {
    const player = saves.players.find(({ id }) => id === record.player);
    const isNew = record.startedAt === newest?.startedAt && record.updatedAt === newest.updatedAt;
    return [
      `${index + 1}.`,
      player ? playerName(output, player) : '?',
      paint.bold(shell.number(record.score)),
      ...(game.ranking?.stars ? [record.stars === undefined ? '' : shell.highScores.stars(record.stars)] : []),
      paint.dim(words.levels(levelsIn(game, [record]))),
      isNew ? paint.green(shell.highScores.isNew) : '',
    ];
  });
  const lines = plain
    ? rows.map(([place, ...cells]) => `${place} ${cells.filter(Boolean).join(', ')}`)
    : table(rows, 'rlrlll');
  const name = shell.highScores.table(words.difficulties[difficulty].name, lastLevel);
  const title = paint.cyan(shell.highScores.titleFor(name));
  return rows.length > 0 ? [title, ...indented(lines)] : [];
}

/** A player's latest and best scores in one game. */
export async function profile(
  output: Output,
  saves: Saves,
  player: Player,
  game: Game,
  words: GameWords,
): Promise<string[]> {
  const { played, latest, best, noneYet, difficulty } = (await loadWords(output.locale, playersText)).profile;
  const headings = [difficulty, played, latest, best];
  const own = saves.runs.filter((record) => record.player === player.id && record.run.game === game.id);
  const rows = profileOf(own, game.id).map((row) => [
    words.difficulties[row.difficulty].name,
    ...[row.played, row.latest, row.best].map((cell) => (cell === undefined ? noneYet : output.shell.number(cell))),
  ]);
  if (rows.length === 0) return [];
  const lines = output.plain
    ? rows.map((row) => row.map((cell, column) => `${headings[column]}: ${cell}.`).join(' '))
    : table([headings.map(output.paint.dim), ...rows], 'lrrr');
  return [`${playerName(output, player)}: ${words.levels(levelsIn(game, own))}`, ...indented(lines)];
}

export async function printScores(
  typedGame: string | undefined,
  options: OutputOptions & { initials?: string },
): Promise<void> {
  const output = await openOutput(options);
  const games = typedGame === undefined ? terminalIds : [await gameNamed(output, typedGame)];
  const who = options.initials === undefined ? undefined : whoNamed(output, options.initials);
  const saves = openStore(output, output.warn).everything();
  const players = saves.players.filter(
    ({ initials, animal }) => initials === who?.initials && animal === (who.animal ?? animal),
  );
  for (const id of games.filter((each) => who || hasHighScores(each))) {
    const game = gameOf(id);
    const words = await gameWords(output.locale, id);
    const sections = who
      ? await Promise.all(players.map((player) => profile(output, saves, player, game, words)))
      : tablesOf(game, saves.runs).map((each) => highScores(output, saves, { game, words, ...each }));
    const lines = sections.flat();
    output.print(
      output.paint.bold(words.name),
      ...indented(lines.length > 0 ? lines : [output.shell.highScores.empty]),
      '',
    );
  }
}
