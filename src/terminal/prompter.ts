import { createInterface, type Interface } from 'node:readline';
import { indented } from './layout.ts';
import type { Output } from './output.ts';
import { printable } from './style.ts';
import { matching, type Names, onlyMatch } from './typed.ts';

/** Thrown when the player leaves: by `quit`, Ctrl-C or the end of input. */
export class Quit extends Error {}

const LONGEST_LINE = 400;

export type Reading<Value> = { value: Value } | { problem: string };
export type Order = 'help' | 'hint' | 'quit';

export interface Question<Value> {
  label: string;
  help: readonly string[];
  /** Undefined when the line is no answer, and may be the short form of an order. */
  read(line: string): Reading<Value> | undefined;
}

/** Asks for lines, from a person or a pipe. */
export class Prompter {
  readonly orders: Required<Names<Order>>;
  /** Whether a person is at both ends, and may be asked to confirm or to press Enter. */
  attended: boolean = Boolean(process.stdin.isTTY && process.stdout.isTTY);
  private readonly output: Output;
  private readonly reader: Interface;
  private readonly lines: AsyncIterator<string>;
  private typedAhead: string | undefined;
  private closed = false;
  private interrupted = false;

  constructor(output: Output) {
    const { help, hint, quit } = output.words.verbs;
    this.orders = { help: ['help', help, '?'], hint: ['hint', hint], quit: ['quit', 'exit', quit] };
    this.output = output;
    const terminal = this.attended && output.color;
    this.reader = createInterface({ input: process.stdin, output: process.stdout, terminal, crlfDelay: Infinity });
    // Unlike `question()`, the iterator keeps lines that arrive together.
    this.lines = this.reader[Symbol.asyncIterator]();
    const interrupt = (): void => {
      this.interrupted = true;
      this.close();
    };
    this.reader.on('SIGINT', interrupt).on('close', () => {
      this.closed = true;
    });
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, interrupt);
  }

  close(): void {
    this.reader.close();
    process.stdin.destroy();
  }

  /** Starts a screen: in place of the last on a color terminal, and below it anywhere else. */
  newScreen(): void {
    process.stdout.write(this.output.color ? '\x1b[H\x1b[2J' : '\n');
  }

  async line(label: string): Promise<string> {
    const { paint, spell, words } = this.output;
    const prompt = `${paint.cyan(spell(label))}${label && ' '}${paint.bold('>')} `;
    this.reader.setPrompt(prompt);
    if (this.closed || this.typedAhead !== undefined) process.stdout.write(prompt);
    else this.reader.prompt();
    const echoes = !this.attended && !process.stdin.isTTY;
    const line = await this.next(echoes);
    if (line.length <= LONGEST_LINE) return line;
    this.complain(words.tooLong);
    return this.line(label);
  }

  private async next(echoes: boolean): Promise<string> {
    const ahead = this.typedAhead;
    this.typedAhead = undefined;
    const { done, value } = ahead === undefined ? await this.lines.next() : { done: false, value: ahead };
    if (done || this.interrupted) {
      process.stdout.write('\n');
      throw new Quit();
    }
    const line = printable(value).trim();
    if (echoes || ahead !== undefined) this.output.print(line.slice(0, 60));
    return line;
  }

  complain(problem: string): void {
    this.output.print(...indented([this.output.paint.yellow(problem)]));
  }

  /** Asks until it is answered. Outside a game, a hint is the same as help. */
  async ask<Value>({ label, help, read }: Question<Value>): Promise<Value> {
    const { words } = this.output;
    for (;;) {
      const line = await this.line(label);
      const reading = read(line);
      if (reading && 'value' in reading) return reading.value;
      const [order] = matching(line, this.orders);
      if (order === 'quit') throw new Quit();
      if (order) this.output.print(...indented([...help, words.leaving]));
      else this.complain(reading?.problem ?? help.join(' '));
    }
  }

  /** Enter alone takes `usual`. A short form that could also be an order is taken as the order. */
  choose<Id extends string>(label: string, help: string, names: Names<Id>, usual: Id): Promise<Id> {
    const read = (line: string): Reading<Id> | undefined => {
      const value = line ? onlyMatch<Id | Order>(line, { ...names, ...this.orders } as Names<Id | Order>) : usual;
      return value && value in names ? { value: value as Id } : undefined;
    };
    return this.ask({ label, help: [help], read });
  }

  async confirm(label: string): Promise<boolean> {
    const { yes, no, help } = this.output.words.confirm;
    const names = { yes: ['yes', 'y', 'ok', '1', yes, yes.charAt(0)], no: ['no', '2', no] };
    return (await this.choose(`${label} (${yes}/${no})`, help, names, 'yes')) === 'yes';
  }

  /** Lets a person read a screen. Anything typed here goes to the next prompt, so no move is lost. */
  async pause(): Promise<void> {
    if (!this.attended) return;
    const { pause } = this.output.words;
    const read = (line: string): Reading<string> | undefined =>
      matching(line, this.orders).length > 0 ? undefined : { value: line };
    this.typedAhead = (await this.ask({ label: pause, help: [pause], read })) || undefined;
  }
}
