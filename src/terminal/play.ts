import { freshId } from '../engine/id.ts';
import { openRun } from '../engine/open.ts';
import { Session } from '../engine/session.ts';
import { gameWords } from '../games/index.ts';
import { gameOf } from '../games/rules.ts';
import type { TerminalId } from '../games/terminals.ts';
import { terminalGames } from '../games/terminals.ts';
import { whyUnranked } from '../play/ranking.ts';
import { newRecord, type RunRecord, stoppedRecord } from '../play/record.ts';
import type { Player } from '../players/player.ts';
import type { GameWords } from '../text/game-words.ts';
import { typingWords } from './choices.ts';
import type { TerminalGame } from './game.ts';
import { fits, isScripted, type PlayOptions, readWishes, type Wishes } from './options.ts';
import { openOutput } from './output.ts';
import { Prompter, Quit } from './prompter.ts';
import { openStore } from './saves/store.ts';
import { highScores, profile } from './scores.ts';
import { type Arcade, askDifficulty, askGame, askWho, printCard, signIn } from './setup.ts';
import { type Playing, Turns } from './turns.ts';

type Run = Pick<Playing, 'session' | 'record'>;

/** The player's runs in progress that this version can play. One that does not replay is set aside. */
function unfinished({ store }: Arcade, player: Player, game: TerminalId): Run[] {
  const rules = gameOf(game);
  return store.inProgress(player, game).flatMap((record) => {
    try {
      return [{ record, session: openRun([rules], record.run) }];
    } catch {
      if (record.run.rules <= rules.rules) store.setAside(record);
      return [];
    }
  });
}

async function wantsToResume({ output, prompter }: Arcade, { score }: RunRecord): Promise<boolean> {
  const { resume } = output.shell;
  output.print('', `${output.paint.bold(`${resume.title}.`)} ${resume.about(score)}`);
  return prompter.confirm(output.words.resume.ask);
}

/** Goes on with the run in progress, or ends it and starts another. */
async function begin(arcade: Arcade, player: Player, game: TerminalId, words: GameWords, wishes: Wishes): Promise<Run> {
  const { output, store, notices } = arcade;
  const runs = unfinished(arcade, player, game);
  const fitting = runs.find(({ record }) => fits(record, wishes));
  const kept = fitting && (isScripted(wishes) || (await wantsToResume(arcade, fitting.record))) ? fitting : undefined;
  const difficulty =
    kept?.session.options.difficulty ?? wishes.options.difficulty ?? (await askDifficulty(arcade, game, words));
  for (const { record } of runs.filter((run) => run !== kept)) {
    store.putRun(stoppedRecord(record, Date.now()));
    if (!kept) notices.push(output.words.resume.ended(record.score));
  }
  if (kept && isScripted(wishes)) notices.push(output.words.resume.resumed);
  if (kept) return kept;
  const session = new Session(gameOf(game), wishes.seed ?? freshId(), { ...wishes.options, difficulty });
  return {
    session,
    record: newRecord({ player: player.id, chosenSeed: wishes.seed !== undefined }, session, Date.now()),
  };
}

async function showEnding({ output, prompter, store, notices }: Arcade, playing: Playing): Promise<void> {
  const { session, record, words, screen, player } = playing;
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
  print(...highScores(output, saves, { game: session.game.id, words, difficulty: session.options.difficulty }, record));
  if (unranked) print(output.words.unranked[unranked]);
  print('', ...(await profile(output, saves, player, session.game.id, words)), ...notices.splice(0), '');
}

async function playGames(arcade: Arcade, wishes: Wishes): Promise<void> {
  const { output, prompter } = arcade;
  const game = wishes.game ?? (await askGame(arcade));
  const words = await gameWords(output.locale, game);
  const own = await typingWords(output.locale, game);
  const screen: TerminalGame = await terminalGames[game].open(output);
  prompter.newScreen();
  printCard(output, screen.poster, words.name, words.story);
  const player = await signIn(arcade, wishes.who ?? (await askWho(arcade)));
  do {
    const playing = { player, words, own, screen, ...(await begin(arcade, player, game, words, wishes)) };
    await new Turns(arcade, playing).playToEnd();
    await showEnding(arcade, playing);
  } while (prompter.attended && (await prompter.confirm(output.words.playAgain)));
}

export async function play(typedGame: string | undefined, flags: PlayOptions): Promise<void> {
  const output = await openOutput(flags);
  const wishes = await readWishes(output, typedGame, flags);
  const notices: string[] = [];
  const store = openStore(output, (message) => notices.push(message));
  const prompter = new Prompter(output);
  if (isScripted(wishes)) prompter.attended = false;
  try {
    await playGames({ output, prompter, store, notices }, wishes);
  } catch (error) {
    if (!(error instanceof Quit)) throw error;
  } finally {
    prompter.close();
  }
  output.print(...notices, output.words.goodbye);
}
