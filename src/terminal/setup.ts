import { check } from '../engine/check.ts';
import { type Difficulty, difficulties } from '../engine/game.ts';
import { freshId } from '../engine/id.ts';
import { gameOf } from '../games/rules.ts';
import type { TerminalId } from '../games/terminals.ts';
import { terminalGames, terminalIds } from '../games/terminals.ts';
import { type Animal, animals, type Player } from '../players/player.ts';
import type { GameWords } from '../text/game-words.ts';
import { difficultyNames, gameNames, readWho, typingWords, type Who } from './choices.ts';
import { boxed, indented, table } from './layout.ts';
import type { Output } from './output.ts';
import type { Prompter } from './prompter.ts';
import type { Store } from './saves/store.ts';
import { playerName } from './scores.ts';

/** What every screen of `recess play` works with. */
export interface Arcade {
  output: Output;
  prompter: Prompter;
  store: Store;
  /** Messages for the next prompt, which a new screen would otherwise wipe. */
  notices: string[];
}

export function printCard(
  { plain, paint, print }: Output,
  picture: string,
  title: string,
  lines: readonly string[],
): void {
  if (plain) print(title, ...lines);
  else print(...boxed([picture, paint.bold(title), '', ...lines], paint.magenta));
}

function printMenu({ plain, paint, print }: Output, items: readonly (readonly [name: string, about: string])[]): void {
  const rows = items.map(([name, about], index) => [paint.cyan(`${index + 1}.`), paint.bold(name), about]);
  print(
    ...(plain ? rows.map(([place, name, about]) => `${place} ${name}: ${about}`) : indented(table(rows, 'rll'))),
    '',
  );
}

export async function askGame({ output, prompter }: Arcade): Promise<TerminalId> {
  const { menu } = output.words;
  const names = await gameNames(output);
  prompter.newScreen();
  printCard(output, terminalIds.map((id) => terminalGames[id].icon).join('   '), output.shell.arcade, [menu.welcome]);
  output.print('');
  printMenu(
    output,
    await Promise.all(
      terminalIds.map(
        async (id) =>
          [
            `${output.plain ? '' : `${terminalGames[id].icon} `}${names[id]?.[0]}`,
            (await typingWords(output.locale, id)).about,
          ] as const,
      ),
    ),
  );
  return prompter.choose(menu.label, menu.help(terminalIds.length), names, terminalIds[0] as TerminalId);
}

export function askWho({ output, prompter }: Arcade): Promise<Who> {
  const { initials } = output.shell;
  output.print('', `${output.paint.bold(initials.title)} ${initials.about}`);
  const help = [initials.about, output.words.namesakes];
  return prompter.ask({ label: initials.label, help, read: (line) => readWho(output, line) });
}

/** The same initials get the same animal, even from two terminals at once. */
function usualAnimal(initials: string): Animal {
  const sum = [...initials].reduce((total, letter) => total + (letter.codePointAt(0) ?? 0), 0);
  return animals[sum % animals.length] as Animal;
}

async function whichOf({ output, prompter }: Arcade, namesakes: readonly Player[]): Promise<Player | undefined> {
  const [first, second] = namesakes;
  if (!first || !second || !prompter.attended) return first;
  const { shell } = output;
  const names = Object.fromEntries(namesakes.map(({ animal }) => [animal, [animal, shell.animals[animal]]]));
  const list = namesakes.map(({ animal }) => shell.animals[animal]).join(' / ');
  const chosen = await prompter.choose(`${shell.initials.animal} (${list})`, list, names, first.animal);
  return namesakes.find(({ animal }) => animal === chosen);
}

/** Finds or adds the player. */
export async function signIn(arcade: Arcade, { initials, animal }: Who): Promise<Player> {
  const { output, store } = arcade;
  const fits = (player: Player): boolean => player.initials === initials && player.animal === (animal ?? player.animal);
  const known = await whichOf(arcade, store.players().filter(fits));
  const player = known ?? { id: freshId(), initials, animal: animal ?? usualAnimal(initials), updatedAt: Date.now() };
  if (!known) store.putPlayer(player);
  output.print('', output.words[known ? 'welcomeBack' : 'welcome'](playerName(output, player)));
  return player;
}

export function askDifficulty({ output, prompter }: Arcade, game: TerminalId, words: GameWords): Promise<Difficulty> {
  const usual = check(gameOf(game).options, {}, game).difficulty;
  const help = output.words.difficultyHelp(words.difficulties[usual].name);
  output.print('');
  printMenu(
    output,
    difficulties.map((id) => [words.difficulties[id].name, words.difficulties[id].about]),
  );
  return prompter.choose(output.shell.difficulty.title, help, difficultyNames(words), usual);
}
