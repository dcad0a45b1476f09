import { gameWords, hasHighScores } from '../games/index.ts';
import { gameOf } from '../games/rules.ts';
import type { TerminalId } from '../games/terminals.ts';
import { terminalGames } from '../games/terminals.ts';
import { Controller, type OpenRun } from '../play/controller.ts';
import { tableOf, whyUnranked } from '../play/ranking.ts';
import type { RunRecord } from '../play/record.ts';
import { fits } from '../play/slots.ts';
import type { Player } from '../players/player.ts';
import type { GameWords } from '../text/game-words.ts';
import { typingWords } from './choices.ts';
import type { TerminalGame } from './game.ts';
import { isScripted, type Options, type PlayFlags, readOptions } from './options.ts';
import { openOutput } from './output.ts';
import { Prompter, Quit } from './prompter.ts';
import { openStore } from './saves/store.ts';
import { highScores, profile } from './scores.ts';
import { type Arcade, askDifficulty, askGame, askWho, printCard, signIn } from './setup.ts';
import { type Playing, Turns } from './turns.ts';

async function wantsToResume({ output, prompter }: Arcade, { score }: RunRecord): Promise<boolean> {
  const { resume } = output.shell;
  output.print('', `${output.paint.bold(`${resume.title}.`)} ${resume.about(score)}`);
  return prompter.confirm(output.words.resume.ask);
}

/** Goes on with the run in progress, or ends it and starts another. */
async function begin(
  arcade: Arcade,
  player: Player,
  game: TerminalId,
  words: GameWords,
  asked: Options,
): Promise<Controller> {
  const { output, store, notices } = arcade;
  const controller = new Controller({ game: gameOf(game), player: player.id, store, now: Date.now });
  await controller.open({ wanted: asked });
  const record = controller.run?.record;
  if (
    record &&
    !asked.fresh &&
    fits(record.run, asked) &&
    (isScripted(asked) || (await wantsToResume(arcade, record)))
  ) {
    if (isScripted(asked)) notices.push(output.words.resume.resumed);
    return controller;
  }
  const difficulty = asked.options.difficulty ?? (await askDifficulty(arcade, game, words));
  await controller.start({ seed: asked.seed, options: { ...asked.options, difficulty } });
  if (record) notices.push(output.words.resume.ended(record.score));
  return controller;
}

async function showEnding({ output, prompter, store, notices }: Arcade, playing: Playing): Promise<void> {
  const { controller, words, screen, player } = playing;
  const { session, record } = controller.run as OpenRun;
  const { shell, paint, print } = output;
  const { result } = session;
  if (!result) return;
  const nextScreen = async (): Promise<void> => {
    await prompter.pause();
    if (prompter.attended) prompter.newScreen();
    else print('');
  };
  await nextScreen();
  const { title, lines } = words.ending(result);
  const score = paint.green(`${shell.ending.score}: ${shell.number(result.score)}`);
  printCard(output, result.outcome === 'won' ? '🎉 🏆 🎉' : screen.poster, title, [...lines, score]);
  if (screen.review) {
    await nextScreen();
    print(...(await screen.review(session)));
    await nextScreen();
  }
  const saves = store.everything();
  const unranked = whyUnranked(record);
  const game = gameOf(session.game.id);
  if (hasHighScores(game.id)) {
    print(...highScores(output, saves, { game, words, ...tableOf(game, session.options) }, record));
    if (unranked) print(output.words.unranked[unranked]);
  }
  print('', ...(await profile(output, saves, player, game, words)), ...notices.splice(0), '');
}

async function playGames(arcade: Arcade, asked: Options): Promise<void> {
  const { output, prompter } = arcade;
  const game = asked.game ?? (await askGame(arcade));
  const words = await gameWords(output.locale, game);
  const own = await typingWords(output.locale, game);
  const screen: TerminalGame = await terminalGames[game].open(output);
  prompter.newScreen();
  printCard(output, screen.poster, words.name, own.story ?? words.story);
  const player = await signIn(arcade, asked.who ?? (await askWho(arcade)));
  do {
    const playing = { player, words, own, screen, controller: await begin(arcade, player, game, words, asked) };
    await new Turns(arcade, playing).playToEnd();
    await showEnding(arcade, playing);
  } while (prompter.attended && (await prompter.confirm(output.words.playAgain)));
}

export async function play(typedGame: string | undefined, flags: PlayFlags): Promise<void> {
  const output = await openOutput(flags);
  const asked = await readOptions(output, typedGame, flags);
  const notices: string[] = [];
  const store = openStore(output, (message) => notices.push(message));
  const prompter = new Prompter(output);
  if (isScripted(asked)) prompter.attended = false;
  try {
    await playGames({ output, prompter, store, notices }, asked);
  } catch (error) {
    if (!(error instanceof Quit)) throw error;
  } finally {
    prompter.close();
  }
  output.print(...notices, output.words.goodbye);
}
