import type { Session, Step } from '../engine/session.ts';
import { whyUnranked } from '../play/ranking.ts';
import { type RunRecord, updatedRecord } from '../play/record.ts';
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
  session: Session;
  record: RunRecord;
}

/** Plays one run: reads a line, gives it to the rules, saves, and shows what happened. */
export class Turns {
  private readonly arcade: Arcade;
  private readonly playing: Playing;
  /** What is left to tell of the hint for this position and this question. */
  private hint: { about: string; steps: string[] } | undefined;

  constructor(arcade: Arcade, playing: Playing) {
    this.arcade = arcade;
    this.playing = playing;
  }

  async playToEnd(): Promise<void> {
    const { output, prompter, store, notices } = this.arcade;
    const { session, own } = this.playing;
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
    const { session, screen, words, own } = this.playing;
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
    this.hint = undefined;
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
    const { screen, session, own } = this.playing;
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

  /** Plays and saves a move, or says why not. */
  private attempt(move: Reading<unknown>): Step | undefined {
    const { output, prompter, store } = this.arcade;
    const { session, screen, words, record } = this.playing;
    if ('problem' in move) return void prompter.complain(move.problem);
    const played = session.play(move.value);
    if (!played.ok) {
      const refusals: Record<string, string> = { ...output.shell.refusals, ...words.refusals };
      return void prompter.complain(screen.refusal?.(played.reason, session.view) ?? `${refusals[played.reason]}`);
    }
    this.playing.record = updatedRecord(record, session, Date.now());
    store.putRun(this.playing.record);
    return session.steps.at(-1);
  }

  private async giveHint(about: string): Promise<void> {
    const { output, prompter } = this.arcade;
    const { session, screen, record } = this.playing;
    if (!this.hint || (about && about !== this.hint.about)) {
      if (!whyUnranked(record)) {
        const { hintWarning } = output.shell;
        prompter.complain(hintWarning.about);
        if (prompter.attended && !(await prompter.confirm(hintWarning.title))) return;
      }
      const step = this.attempt(screen.hintMove?.(about, session) ?? { value: { type: 'hint' } });
      if (!step) return;
      this.hint = { about, steps: screen.hint(step.events[0] as never, step) };
    }
    const { steps } = this.hint;
    const more = steps.length > 1;
    const told = `${output.plain ? '' : '💡 '}${more ? steps.shift() : steps[0]}`;
    output.print(...indented(more ? [told, output.paint.dim(output.words.moreHint)] : [told]));
  }

  private titleBar(): string {
    const { output } = this.arcade;
    const { session, words, player } = this.playing;
    const { paint } = output;
    const left = ` ${paint.bold(words.name)} · ${words.difficulties[session.options.difficulty].name} `;
    const right = ` ${playerName(output, player)}  ${paint.bold(output.words.score(session.view.score))}`;
    const rule = '━'.repeat(Math.max(0, COLUMNS - 2 - widthOf(left + right)));
    return paint.magenta('━━') + left + paint.magenta(rule) + right;
  }

  private show(last: Step | undefined, replacesScreen: boolean): void {
    const { output, prompter } = this.arcade;
    const { session, screen } = this.playing;
    if (replacesScreen) prompter.newScreen();
    else output.print('');
    if (!output.plain) output.print(this.titleBar(), ...screen.draw(session.view, last));
    else {
      const position = session.result ? [] : [...screen.describe(session.view), output.words.score(session.view.score)];
      output.print(...(last ? screen.news(last) : []), ...position);
    }
  }
}
