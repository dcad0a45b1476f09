import { localeFor } from '../system/locale.ts';
import { shellText, terminalText } from '../text/catalogues.ts';
import type { ShellWords } from '../text/en/shell.ts';
import type { TerminalWords } from '../text/en/terminal.ts';
import { type Language, loadWords } from '../text/index.ts';
import { wrap } from './layout.ts';
import { hasColor, type Paint, paintFor, withoutSigns } from './style.ts';

export interface OutputOptions {
  plain?: boolean;
  language?: Language;
}

/** How this terminal is spoken to: its language, its colors, and whether it is drawn on. */
export interface Output {
  locale: string;
  shell: ShellWords;
  words: TerminalWords;
  plain: boolean;
  color: boolean;
  paint: Paint;
  spell(text: string): string;
  print(...lines: readonly string[]): void;
  warn(line: string): void;
}

export async function openOutput({ plain = false, language }: OutputOptions): Promise<Output> {
  const locale = localeFor(language);
  const [shell, words] = await Promise.all([loadWords(locale, shellText), loadWords(locale, terminalText)]);
  const color = !plain && hasColor(process.stdout.isTTY, process.env);
  const spell = plain ? withoutSigns : (text: string) => text;
  const text = (lines: readonly string[]): string =>
    lines
      .flatMap((line) => wrap(spell(line).trimEnd()))
      .map((line) => `${line}\n`)
      .join('');
  // Nobody is reading any more, as after `| head`. Every move is saved already.
  process.stdout.on('error', () => process.exit());
  return {
    locale,
    shell,
    words,
    plain,
    color,
    paint: paintFor(color),
    spell,
    print: (...lines) => process.stdout.write(text(lines)),
    warn: (line) => process.stderr.write(text([line])),
  };
}
