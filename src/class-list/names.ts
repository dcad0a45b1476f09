import { folded } from './headings.ts';

export interface ListedPupil {
  first: string;
  /** Empty if the list gives one name only. */
  last: string;
  /** The school's ID, or empty. */
  id: string;
}

/** A date, a score or a letter grade. A list's number, as in `1. Reyes`, is none. */
export function isMark(text: string): boolean {
  return /^(?:(?!\d{1,3}[.)] ?\p{L})\d|[A-F][+−-]$)/u.test(text);
}

export function fullName({ first, last }: ListedPupil): string {
  return last ? `${first} ${last}` : first;
}

/** Capitals that belong: initials such as TJ or AJ, and the number in Sam Okafor III. */
const INITIALS = /^(?:[B-DF-HJ-NP-TV-XZ]{2}|[A-Z]J)$/;
const NUMERAL = /(?<= )(?:ii|iii|iv)$/i;

function capitalized(name: string): string {
  if (!/^[\p{L}\p{M} '’.-]+$/u.test(name)) return name;
  return name
    .toLowerCase()
    .replace(/(?<=^|[ '’.-]|\bmc)\p{L}/gu, (letter) => letter.toUpperCase())
    .replace(NUMERAL, (numeral) => numeral.toUpperCase());
}

/** Fewer than four letters may be initials. */
function isOneCase(text: string): boolean {
  return /(?:\p{L}\P{L}*){4}/u.test(text) && !(/\p{Lu}/u.test(text) && /\p{Ll}/u.test(text));
}

const isShouted = (text: string): boolean => isOneCase(text) && /\p{Lu}/u.test(text);

/** Mends names that are all in capitals or all in small letters, and last names in capitals. */
export function withUsualCase(pupils: ListedPupil[]): ListedPupil[] {
  const everyName = pupils.map(fullName).join(' ');
  const wholeList = isOneCase(everyName) && /\p{L}{4}/u.test(everyName);
  const lasts = pupils.map(({ last }) => last).join(' ');
  const everyLast = isShouted(lasts) && /\p{L}{4}/u.test(lasts);
  return pupils.map((pupil) => {
    const { first, last, id } = pupil;
    const wholly = wholeList || isOneCase(fullName(pupil));
    return {
      first: wholly && !INITIALS.test(first) ? capitalized(first) : first,
      last: wholly || everyLast || isShouted(last) ? capitalized(last) : last,
      id,
    };
  });
}

/**
 * Each pupil's first name, and as much of the last as tells them from the others and from the names already `taken`.
 * Pupils with the very same name keep the same short one.
 */
export function shortNames(pupils: readonly ListedPupil[], taken: readonly string[] = []): string[] {
  const used = new Set(taken.map(folded));
  const keys = pupils.map(({ first, last }) => ({ first: folded(first), last: folded(last) }));
  return pupils.map((pupil) => {
    const [first, last] = [folded(pupil.first), folded(pupil.last)];
    const rivals = keys.filter((other) => other.first === first && other.last !== last);
    const letters = pupil.last.match(/\P{M}\p{M}*/gu) ?? [];
    for (let count = 0; count < letters.length; count++) {
      const start = letters.slice(0, count).join('');
      if (/\P{L}$/u.test(folded(start))) continue;
      const name = start ? `${pupil.first} ${start}${letters[count] === ' ' ? '' : '.'}` : pupil.first;
      if (!used.has(folded(name)) && !rivals.some((rival) => rival.last.startsWith(folded(start)))) return name;
    }
    return fullName(pupil);
  });
}
