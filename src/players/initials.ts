export type InitialsProblem = 'blank' | 'not-letters' | 'too-long' | 'rude';

const RUDE = new Set(
  'ASS CUM DIK FAG FCK FUC FUK FUX JIZ KKK KYS NIG SEX TIT VAG WTF XXX ANO CUL HDP PIS PTA PTM'.split(' '),
);

/** A letter with its accents or vowel signs. */
const LETTER = /\p{L}\p{M}{0,4}/gu;

/** Some capitals are two letters (ß gives SS), and would change what was typed. */
function capital(letter: string): string {
  const upper = letter.toUpperCase().normalize('NFC');
  return upper.match(LETTER)?.length === 1 ? upper : letter;
}

/** Reads one to three letters of any alphabet, as people type them: `js`, `J.S.` and `J-S` all give `JS`. */
export function readInitials(typed: string): { initials: string } | { problem: InitialsProblem } {
  // Normalising a long paste of accents takes minutes.
  if (typed.trim().length > 100) return { problem: 'too-long' };
  const text = typed.normalize('NFC').replace(/[\s.\-\u200c\u200d]/gu, '');
  if (!text) return { problem: 'blank' };
  const letters = text.match(LETTER) ?? [];
  if (letters.join('') !== text) return { problem: 'not-letters' };
  if (letters.length > 3) return { problem: 'too-long' };
  const initials = letters.map(capital).join('');
  return RUDE.has(initials.normalize('NFKC')) ? { problem: 'rude' } : { initials };
}
