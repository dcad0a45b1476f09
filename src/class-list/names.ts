import { countGivenNames, startsWithGivenName } from './words.ts';

/** `last` is empty if the list gives one name only, and `id` if it gives no school ID. */
export interface ListedPupil {
  first: string;
  last: string;
  id: string;
}

/** A date, a score, a letter grade or `Year 4`. A list's number, as in `1. Reyes`, is none. */
export const isMark = (text: string): boolean => /^(?:(?!\d{1,3}[.)] ?\p{L})\d|[A-F][+−-]$|\p{L}+ \d\d?$)/u.test(text);

export const fullName = ({ first, last }: ListedPupil): string => (last ? `${first} ${last}` : first);

/** Capitals that belong, such as TJ or AJ. */
const INITIALS = /^(?:[B-DF-HJ-NP-TV-XZ]{2}|[A-Z]J)$/;

function capitalized(name: string): string {
  if (!/^[\p{L}\p{M} '’.-]+$/u.test(name)) return name;
  return name
    .toLowerCase()
    .replace(/(?:^|[ '’.-])\p{L}/gu, (start) => start.toUpperCase())
    .replace(/\bMc(\p{L})/gu, (_, letter: string) => `Mc${letter.toUpperCase()}`)
    .replace(/ (?:ii|iii|iv)$/i, (numeral) => numeral.toUpperCase());
}

/** Fewer than four letters may be initials. */
const isOneCase = (text: string): boolean => /(?:\p{L}\P{L}*){4}/u.test(text) && /^(?:\P{Lu}*|\P{Ll}*)$/u.test(text);
const isShouted = (text: string): boolean => isOneCase(text) && /\p{Lu}/u.test(text);

/** Mends names that are all in capitals or all in small letters, and either part in capitals. */
export function withUsualCase(pupils: ListedPupil[]): ListedPupil[] {
  const everyName = pupils.map(fullName).join(' ');
  const wholeList = isOneCase(everyName) && /\p{L}{4}/u.test(everyName);
  const lasts = pupils.map(({ last }) => last).join(' ');
  const everyLast = isShouted(lasts) && /\p{L}{4}/u.test(lasts);
  return pupils.map(({ first, last, id }) => {
    const wholly = wholeList || isOneCase(`${first} ${last}`);
    const isLoud = !/\p{Ll}/u.test(first) && (isShouted(first) || startsWithGivenName(first));
    return {
      first: (wholly || isLoud) && !INITIALS.test(first) ? capitalized(first) : first,
      last: wholly || everyLast || isShouted(last) ? capitalized(last) : last,
      id,
    };
  });
}

const SUFFIX = /^(?:jr|sr|ii|iii|iv)\.?$/i;
/** As in `REYES Ana`, which some school systems write, and in `ANNE Smith`. Two capitals are initials. */
export const SHOUTED_START: RegExp = /^((?:\p{Lu}[\p{Lu}'’-]+ )*\p{Lu}[\p{Lu}'’-]{2,}) (\p{Lu}\p{Ll}.*)$/u;

/** Parts a name that has no comma. One word is taken for the first name, unless the list shows more. */
function splitWords(name: string, reversed: boolean): [first: string, last: string] {
  const [, shouted, rest = ''] = name.match(SHOUTED_START) ?? [];
  if (shouted && (reversed || countGivenNames([rest]) > countGivenNames([shouted]))) return [rest, shouted];
  const words = name.split(' ');
  if (!reversed || INITIALS.test(words[0] ?? '')) return [words[0] ?? '', words.slice(1).join(' ')];
  const firsts = words.length > 2 && startsWithGivenName(words.at(-2) ?? '') ? 2 : 1;
  return [words.slice(-firsts).join(' '), words.slice(0, -firsts).join(' ')];
}

/** Reads `First Last` or `Last, First`. Wherever `Jr.` stands, it goes last. */
export function splitName(text: string, reversed: boolean): Pick<ListedPupil, 'first' | 'last'> {
  const written = text.split(/ ?[,，] ?/).filter((part, index) => part && !(index > 0 && isMark(part)));
  // A list's number marks where the line began, before its cells were moved about.
  if (/^\d{1,3}[.)]/.test(written[1] ?? '')) written.reverse();
  const parts = written.map((part) => part.replace(/^\d{1,3}[.)] ?/, '').split(' '));
  const suffixes = parts.flat().filter((word, index) => index > 0 && SUFFIX.test(word));
  const bare = parts.map((words) => words.filter((word) => !suffixes.includes(word)).join(' '));
  const [head = '', ...given] = bare.filter(Boolean);
  const [first, last] = given.length > 0 ? [given.join(' '), head] : splitWords(head, reversed);
  return { first, last: [last, ...suffixes].join(' ').trim() };
}
