import { type Difficulty, difficulties } from '../engine/game.ts';
import { gameWords } from '../games/index.ts';
import type { TerminalId } from '../games/terminals.ts';
import { terminalGames, terminalIds } from '../games/terminals.ts';
import { readInitials } from '../players/initials.ts';
import { type Animal, animals } from '../players/player.ts';
import type { GameWords, TypingWords } from '../text/game-words.ts';
import { loadWords } from '../text/index.ts';
import type { Output } from './output.ts';
import type { Reading } from './prompter.ts';
import { fold, type Names, onlyMatch } from './typed.ts';

export function typingWords(locale: string, game: TerminalId): Promise<TypingWords> {
  return loadWords<TypingWords>(locale, terminalGames[game].typing);
}

export async function gameNames(output: Output): Promise<Names<TerminalId>> {
  const entry = async (id: TerminalId, index: number): Promise<[TerminalId, string[]]> => [
    id,
    [(await gameWords(output.locale, id)).name, id, `${index + 1}`, ...terminalGames[id].aliases],
  ];
  return Object.fromEntries(await Promise.all(terminalIds.map(entry)));
}

export function difficultyNames(...catalogues: readonly GameWords[]): Names<Difficulty> {
  const names = (id: Difficulty): string[] => catalogues.map((words) => words.difficulties[id].name);
  return Object.fromEntries(difficulties.map((id, index) => [id, [id, `${index + 1}`, ...names(id)]]));
}

/** Reads the command's game, or throws an error that names the choices. */
export async function gameNamed(output: Output, typed: string): Promise<TerminalId> {
  const game = terminalIds.find((id) => id === typed) ?? onlyMatch(typed, await gameNames(output));
  if (!game) throw new Error(output.words.usage.game(typed, terminalIds.join(', ')));
  return game;
}

/** Reads `--difficulty`. English names work in every language, so that a script runs anywhere. */
export async function difficultyNamed(
  output: Output,
  typed: string,
  games: readonly TerminalId[],
): Promise<Difficulty> {
  const id = difficulties.find((each) => each === typed);
  if (id) return id;
  const catalogues = (locale: string): Promise<GameWords[]> =>
    Promise.all(games.map((game) => gameWords(locale, game)));
  const shown = await catalogues(output.locale);
  const named = onlyMatch(typed, difficultyNames(...shown, ...(await catalogues('en'))));
  if (named) return named;
  const choices = difficulties.map((each) => {
    const others = new Set(shown.map((words) => words.difficulties[each].name).filter((name) => fold(name) !== each));
    return others.size > 0 ? `${each} (${[...others].join(', ')})` : each;
  });
  throw new Error(output.words.usage.difficulty(typed, choices.join(', ')));
}

export interface Who {
  initials: string;
  animal?: Animal;
}

/** Reads `JS`, or `JS owl` for one of two children with the same initials. */
export function readWho({ shell }: Output, typed: string): Reading<Who> {
  const [, letters = '', last = ''] = /^(.+?)\s+(?:the\s+)?(\S+)$/i.exec(typed.trim()) ?? [];
  const animal = animals.find((id) => [id, fold(shell.animals[id])].includes(fold(last)));
  const read = readInitials(animal ? letters : typed);
  return 'problem' in read ? { problem: shell.initials.problems[read.problem] } : { value: { ...read, animal } };
}

export function whoNamed(output: Output, typed: string): Who {
  const who = readWho(output, typed);
  if ('problem' in who) throw new Error(`--initials: ${who.problem} ${output.shell.initials.about}`);
  return who.value;
}
