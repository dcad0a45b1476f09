/** Everything that may be typed for each choice. */
export type Names<Id extends string> = Partial<Record<Id, readonly string[]>>;

const withoutAccents = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/(?<=[a-z][\u0300-\u036f]*)[\u0300-\u036f]/gi, '')
    .normalize('NFC');

/** Typed text without what makes no difference: case, accents, spaces and punctuation. */
export const fold = (text: string): string =>
  withoutAccents(text)
    .toLowerCase()
    .replace(/[\s'’"_.!-]/g, '');

/** The choices that the text names in full or, failing that, begins. One is an answer; more are a doubt. */
export function matching<Id extends string>(typed: string, names: Names<Id>): Id[] {
  const text = fold(typed);
  const ids = Object.keys(names) as Id[];
  const where = (fits: (name: string) => boolean): Id[] => ids.filter((id) => names[id]?.map(fold).some(fits));
  const exact = where((name) => name === text);
  return exact.length > 0 || !text ? exact : where((name) => name.startsWith(text));
}

export function onlyMatch<Id extends string>(typed: string, names: Names<Id>): Id | undefined {
  const [match, other] = matching(typed, names);
  return other ? undefined : match;
}

/** Words that come before a verb, as in `use the Santa Suit 2` and `Double Sack 1 2`. */
const LEAD_IN = /^(?:(?:use|wear|usar|the|el|la|santa|barrera|double(?=[ -]sack))[ -]+)+/i;

/** Splits `Grab house 3` or `s2` into its first word, if it starts with one, and the rest. */
export function splitVerb(line: string): { word: string; rest: string } {
  const [, word = '', rest = ''] = /^([a-zA-ZÀ-ÿ?]*)(.*)$/s.exec(line.trim().replace(LEAD_IN, '')) ?? [];
  return { word, rest: rest.trim() };
}

/** The numbers in `house 3`, `1,2` or `#2 and #3`. Fractions and signs are kept, for the rules to refuse. */
export function numbersIn(text: string): number[] {
  return (text.normalize('NFKC').match(/(?:(?<!\w)-)?\d+(?:\.\d+)?/g) ?? []).map(Number);
}
