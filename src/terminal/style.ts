// The terminal's own palette, which its theme keeps readable on a light or a dark background.
const CODES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, blue: 34, magenta: 35, cyan: 36 };

export type Ink = (text: string) => string;
export type Paint = Record<keyof typeof CODES, Ink>;

export function hasColor(isTerminal: boolean, env: NodeJS.ProcessEnv): boolean {
  return isTerminal && !env.NO_COLOR && env.TERM !== 'dumb';
}

export function paintFor(color: boolean): Paint {
  // Word by word, so that a color never runs past the end of a wrapped line.
  const ink = (code: number): Ink =>
    color ? (text) => text.replace(/\(\d+, \d+\)\S*|\S+/g, (word) => `\x1b[${code}m${word}\x1b[0m`) : (text) => text;
  return Object.fromEntries(Object.entries(CODES).map(([name, code]) => [name, ink(code)])) as Paint;
}

const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/[‘’]/g, "'"],
  [/[“”«»]/g, '"'],
  [/[–—−]/g, '-'],
  [/ ·/g, ','],
  [/×/g, 'x'],
  [/½/g, '.5'],
  [/…/g, '...'],
  [/[\u00a0\u202f]/g, ' '],
];

/** Spells our signs in ASCII. Letters keep their accents, which a screen reader needs to say a word right. */
export function withoutSigns(text: string): string {
  return SPELLINGS.reduce((spelled, [sign, ascii]) => spelled.replace(sign, ascii), text);
}

/** Text from a file or a pipe, made unable to move the cursor. */
export const printable = (text: string): string => text.replace(/\p{Cc}/gu, ' ');
