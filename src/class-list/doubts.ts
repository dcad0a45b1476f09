import { readHeading } from './headings.ts';
import type { Layout } from './layout.ts';
import { fullName, SHOUTED_START } from './names.ts';
import type { Entry } from './pupils.ts';
import { looksLikeIds, valuesOf } from './values.ts';
import { ADULT_ROLE, countGivenNames, folded, GONE, HERE, PUPIL_ROLE } from './words.ts';

type NameDoubt = 'one-or-two' | 'name-order' | 'garbled' | 'odd-name' | 'same-name';
export type DoubtKind = NameDoubt | 'odd-id' | 'unread-id' | 'odd-role' | 'which-sheet';
/** `detail` is the text that it is about. */
export type Doubt = { kind: DoubtKind; detail: string };

/** What letters become in the wrong encoding: signs, a capital inside a word, or a run of accents. */
const GARBLED =
  /[^\p{ASCII}\p{L}\p{M}\p{Z}‘’“”–—·・]|\p{Ll}(?!\p{ASCII})\p{Lu}|[ÃÂ][^\p{ASCII}\p{Lu}]|[À-ÿ]{4}|\p{L}[?–—]\p{L}|\p{Ll}(?:’\p{Ll}|[‘œ?])(?: |$)|[ˆƒ]/u;
const NAME = /^\p{L}[\p{L}\p{M} .'‘’"“”·・-]*$/u;
const USUAL = /^(?:[acy]|yes|true|si|present|absent|late|tardy|presente|ausente|done|missing|turned in|submitted)$/;

function repeatedIn(values: string[]): string | undefined {
  const keys = values.map(folded);
  return values.find((value, at) => keys.indexOf(folded(value)) < at);
}

/** A role or status that sets a pupil apart and was not understood. What every row says sets none apart. */
function oddWordIn(rows: string[][], at: number, { meanings, headings }: Layout): string | undefined {
  const isRead = meanings[at] === 'role' || meanings[at] === 'status';
  if (!isRead && (meanings[at] || readHeading(headings[at] ?? '')?.meaning === 'other')) return undefined;
  const isOdd = (word: string): boolean =>
    isRead ? ![PUPIL_ROLE, HERE, USUAL].some((usual) => usual.test(word)) : ADULT_ROLE.test(word) || GONE.test(word);
  const values = valuesOf(rows, at).filter((value) => isOdd(folded(value)));
  return values.findLast((value) => rows.some((row) => row[at] !== value));
}

/** Checks a reading against the table. It is sure only where none of these checks finds anything. */
export function doubtsOf(pupils: Entry[], layout: Layout, pair?: string): Doubt[] {
  const [rows, names] = [pupils.map(({ row }) => row), pupils.map(fullName)];
  const ids = pupils.flatMap(({ id }) => id || []);
  const isUnreadId = (at: number, meaning = readHeading(layout.headings[at] ?? '')?.meaning): boolean =>
    meaning === 'id'
      ? /e\+/i.test(rows[0]?.[at] ?? '')
      : !meaning && rows.length > 1 && looksLikeIds(valuesOf(rows, at));
  const unreadId = ids[0] ? -1 : layout.meanings.findIndex((meaning, at) => !meaning && isUnreadId(at));
  const lead = countGivenNames(pupils.map(({ last }) => last)) - countGivenNames(names);
  const isSwapped = layout.unclear || lead > Math.sign(layout.headings.length);
  const shouted = names.filter((name) => SHOUTED_START.test(name));
  const withIds = pupils.map((pupil) => `${fullName(pupil)} ${pupil.id}`.trim());
  const found: Partial<Record<DoubtKind, string>> = {
    'one-or-two': pair,
    'name-order': isSwapped ? names[0] : countGivenNames(shouted) === 0 ? shouted[0] : undefined,
    garbled: names.find((name) => GARBLED.test(name)),
    'odd-name': names.find((name, at) => pupils[at]?.isOdd || !(NAME.test(name) || GARBLED.test(name))),
    'same-name': repeatedIn(new Set(names).size > names.length / 2 || names.length < 3 ? withIds : names),
    'odd-id': repeatedIn(ids) ?? ids.find((id) => /^\d[\d.,]*e\+\d+$|^#\D|^\D+ \D+$|^\d+\/\d+\/\d+$|:\d\d:/i.test(id)),
    'unread-id': layout.headings[unreadId] || rows[0]?.[unreadId],
    'odd-role': layout.meanings.map((_, at) => oddWordIn(rows, at, layout)).find(Boolean),
  };
  return Object.entries(found).flatMap(([kind, detail]) => (detail ? { kind: kind as DoubtKind, detail } : []));
}
