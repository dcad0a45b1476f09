import { COLUMNS, flow, padEnd, padStart, widthOf } from '../../../terminal/layout.ts';
import type { Output } from '../../../terminal/output.ts';
import type { CruncherView, Guess } from '../rules/types.ts';
import type { CruncherWords } from '../words/choices.ts';

const LINE_CELLS = 70;

/** A row for each track: its guesses, each with the way to go, then the tries that are left. */
export function drawTracks({ paint }: Output, words: CruncherWords, view: CruncherView): string[] {
  const wagon = ({ value, answer }: Guess): string => {
    if (answer === 'correct') return paint.green(`✓${words.number(value)}`);
    return `${paint.red('✗')}${words.number(value)}${answer === 'too-low' ? paint.cyan('↑') : paint.magenta('↓')}`;
  };
  return view.tracks.flatMap(({ guesses }, index) => {
    const inPlay = index + 1 === view.track;
    const name = `${words.trackSign} ${index + 1}`;
    const sign = inPlay ? `🚂 ${paint.bold(name)}  ` : `   ${paint.dim(name)}  `;
    const rails = Array<string>(Math.max(0, view.tries - guesses.length)).fill(inPlay ? '═══' : paint.dim('───'));
    const indent = widthOf(sign);
    const rows = flow([...guesses.map(wagon), ...rails], COLUMNS - indent);
    return rows.map((row, at) => padEnd(at === 0 ? sign : '', indent) + row);
  });
}

/** The level's whole range, with what is left of it solid, and that part's ends named above it. */
export function drawNumberLine({ paint }: Output, words: CruncherWords, { low, high, max }: CruncherView): string[] {
  const first = Math.floor(((low - 1) / max) * LINE_CELLS);
  const end = Math.max(first + 1, Math.ceil((high / max) * LINE_CELLS));
  const [from, to] = [words.number(low), words.number(high)];
  const room = end - first;
  const together = low === high ? from : `${from}–${to}`;
  const label = low < high && room > together.length ? from + padStart(to, room - from.length) : together;
  const indent = Math.max(0, Math.min(LINE_CELLS - label.length, first + ((room - label.length) >> 1)));
  const eaten = (cells: number): string => paint.dim('·'.repeat(cells));
  return [
    `    ${' '.repeat(indent)}${paint.bold(label)}`,
    `   ├${eaten(first)}${paint.green('█'.repeat(room))}${eaten(LINE_CELLS - end)}┤`,
    paint.dim(`   1${padStart(words.number(max), LINE_CELLS + 1)}`),
  ];
}
