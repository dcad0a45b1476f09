export type TypedProblem = 'blank' | 'not-a-number' | 'decimal' | 'negative';

const DIGIT = /\p{Nd}/u;
/** 1,000 or 1.000 or 1 000 or 1'000, with one mark throughout; also India's 1,00,000. */
const GROUPED = /^[1-9]\d{0,2}([,. '’])(?:\d{2,3}\1)*\d{3}$/;
const DECIMAL = /^[\d,. ]*[,./]\d+$/;

/** Unicode lays out every script's digits from 0 to 9 in a row. */
function digitValue(digit: string): string {
  const code = digit.codePointAt(0) as number;
  let zero = code;
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}

function plain(text: string): string {
  return (
    text
      // Only full-width forms: normalising everything would read 4² as 42.
      .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
      .replace(/(?![0-9])\p{Nd}/gu, digitValue)
      .replace(/\s+/g, ' ')
      .trim()
  );
}

/** Reads a whole number as people type it. Whether it is in range is for the rules to say. */
export function readTypedNumber(text: string): { value: number } | { problem: TypedProblem } {
  const typed = plain(text).replace(/^\+(?=\d)/, '');
  if (!typed) return { problem: 'blank' };
  if (/^\d+$/.test(typed) || GROUPED.test(typed)) {
    return { value: Math.min(Number(typed.replace(/\D/g, '')), Number.MAX_SAFE_INTEGER) };
  }
  if (/^[-−–] ?\d[\d,. ]*$/.test(typed)) return { problem: 'negative' };
  return { problem: DECIMAL.test(typed) ? 'decimal' : 'not-a-number' };
}
