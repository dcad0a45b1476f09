/** No vowel, and no digit that reads as one. Of each look-alike pair (8 B, 5 S, 2 Z, 6 G), only the digit. */
export const CODE_CHARACTERS: string = 'CDFHJKMNPRTVWX256789';
export const CODE_LENGTH: number = 12;

const LOOK_ALIKES: Record<string, string> = { B: '8', S: '5', Z: '2', G: '6', U: 'V' };
const CODE = new RegExp(`^[${CODE_CHARACTERS}]{${CODE_LENGTH}}$`);

/** Reads a card's or a class's code as people type it: in any letter case, with spaces or dashes. */
export function readCode(typed: string): string | undefined {
  const code = typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{Pd}\p{Cf}−._]/gu, '')
    .replace(/[BSZGU]/g, (letter) => LOOK_ALIKES[letter] ?? letter);
  return CODE.test(code) ? code : undefined;
}

/** A code as it is shown, in groups of four. */
export function printCode(code: string): string {
  return code.replace(/(.{4})(?=.)/g, '$1-');
}
