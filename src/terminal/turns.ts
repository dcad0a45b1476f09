import type { Session, Step } from '../engine/session.ts';
import { hasHighScores } from '../games/index.ts';
import type { Controller, OpenRun } from '../play/controller.ts';
import { stepTold } from '../play/hint.ts';
import { whyUnranked } from '../play/ranking.ts';
import type { Player } from '../players/player.ts';
import type { GameWords, TypingWords } from '../text/game-words.ts';
import type { TerminalGame, Typed } from './game.ts';
import { COLUMNS, indented, widthOf } from './layout.ts';
import { Quit, type Reading } from './prompter.ts';
import { playerName } from './scores.ts';
import type { Arcade } from './setup.ts';
import { matching, type Names, splitVerb } from './typed.ts';

export interface Playing {
  player: Player;
  words: GameWords;
  own: TypingWords;
  screen: TerminalGame;
  controller: Controller;
}

/** Plays one run: reads a line, gives it to the rules, saves, and shows what happened. */
export class Turns {
  private readonly arcade: Arcade;
  private readonly playing: Playing;
  private readonly session: Session;
  /** What the player typed after `hint`, the last time that they typed anything. */
  private hintAbout = '';

  constructor(arcade: Arcade, playing: Playing) {
    this.arcade = arcade;
    this.playing = playing;
    this.session = (playing.controller.run as OpenRun).session;
  }

  async playToEnd(): Promise<void> {
    const { output, prompter, store, notices } = this.arcade;
    const { own } = this.playing;
    const { session } = this;
    if (output.plain) output.print(...own.typing, output.words.orders);
    this.show(undefined, prompter.attended);
    try {
      while (!session.result) {
        for (const notice of notices.splice(0)) prompter.complain(notice);
        await this.obey(await prompter.line(own.label));
      }
    } catch (error) {
      if (error instanceof Quit && store.saving && session.steps.length > 0 && !session.result) {
        notices.push(output.words.saved);
      }
      throw error;
    }
  }

  private async obey(line: string): Promise<void> {
    const { output, prompter } = this.arcade;
    const { screen, words, own } = this.playing;
    const { session } = this;
    const typed = this.parse(line);
    if ('problem' in typed) return prompter.complain(typed.problem);
    const { verb, rest } = typed.value;
    if (verb === 'quit') throw new Quit();
    if (verb === 'hint') return this.giveHint(rest);
    if (verb === 'help') {
      const lines = [...words.help, '', ...own.typing, output.words.orders];
      return output.print('', output.paint.bold(output.shell.help.title), ...indented(lines), '');
    }
    const step = this.attempt(screen.read(typed.value, session.view));
    if (!step) return;
    const interlude = output.plain ? undefined : screen.interlude?.(step);
    if (interlude) {
      prompter.newScreen();
      output.print(this.titleBar(), ...interlude);
      if (session.result) return;
      await prompter.pause();
    }
    this.show(step, !interlude || prompter.attended);
  }

  private parse(line: string): Reading<Typed> {
    const { output, prompter } = this.arcade;
    const { screen, own } = this.playing;
    const { session } = this;
    const verbs: Record<string, string> = { ...output.words.verbs, ...own.verbs };
    const names: Names<string> = { ...prompter.orders };
    for (const [verb, word] of Object.entries(own.verbs)) names[verb] = [verb, word];
    const { word, rest } = splitVerb(line);
    const possible = matching(word, names);
    const offered = possible.filter((verb) => screen.offers?.(verb, session.view) ?? true);
    const candidates = offered.length > 0 ? offered : possible;
    if (candidates.length > 1)
      return { problem: output.words.ambiguous(candidates.flatMap((verb) => verbs[verb] ?? [])) };
    const [verb] = candidates;
    return { value: { verb, rest: verb ? rest : line } };
  }

  /** Plays a move, or says why not. */
  private attempt(move: Reading<unknown>): Step | undefined {
    if ('problem' in move) return void this.arcade.prompter.complain(move.problem);
    const played = this.playing.controller.play(move.value);
    return played.ok ? played.step : void this.refuse(played.reason);
  }

  private refuse(reason: string): void {
    const { screen, words } = this.playing;
    const refusals: Record<string, string> = { ...this.arcade.output.shell.refusals, ...words.refusals };
    this.arcade.prompter.complain(screen.refusal?.(reason, this.session.view) ?? `${refusals[reason]}`);
  }

  private async giveHint(about: string): Promise<void> {
    const { output, prompter } = this.arcade;
    const { controller, screen } = this.playing;
    const { record } = controller.run as OpenRun;
    if (hasHighScores(record.run.game) && !whyUnranked(record)) {
      const { hintWarning } = output.words;
      prompter.complain(hintWarning.about);
      if (prompter.attended && !(await prompter.confirm(hintWarning.title))) return;
    }
    const move = screen.hintMove?.(about, this.session) ?? { value: { type: 'hint' } };
    if ('problem' in move) return prompter.complain(move.problem);
    if (about && about !== this.hintAbout) controller.hideHint();
    this.hintAbout = about || this.hintAbout;
    const hinted = controller.nextHint(move.value as { type: 'hint' });
    if (!hinted.ok) return this.refuse(hinted.reason);
    const { event, told } = hinted.hint;
    const { step, hasMore } = stepTold(screen.hint(event as never, this.session.steps.at(-1) as Step), told);
    const line = `${output.plain ? '' : '💡 '}${step}`;
    output.print(...indented(hasMore ? [line, output.paint.dim(output.words.moreHint)] : [line]));
  }

  private titleBar(): string {
    const { output } = this.arcade;
    const { words, player } = this.playing;
    const { session } = this;
    const { paint } = output;
    const left = ` ${paint.bold(words.name)} · ${words.difficulties[session.options.difficulty].name} `;
    const right = ` ${playerName(output, player)}  ${paint.bold(output.words.score(session.view.score))}`;
    const rule = '━'.repeat(Math.max(0, COLUMNS - 2 - widthOf(left + right)));
    return paint.magenta('━━') + left + paint.magenta(rule) + right;
  }

  private show(last: Step | undefined, replacesScreen: boolean): void {
    const { output, prompter } = this.arcade;
    const { screen } = this.playing;
    const { session } = this;
    if (replacesScreen) prompter.newScreen();
    else output.print('');
    if (!output.plain) output.print(this.titleBar(), ...screen.draw(session.view, last));
    else {
      const position = session.result ? [] : [...screen.describe(session.view), output.words.score(session.view.score)];
      output.print(...(last ? screen.news(last) : []), ...position);
    }
  }
}
