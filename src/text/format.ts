/** How one locale writes numbers and lists. Every catalogue is given one. */
export interface Format {
  /** A BCP 47 tag, such as `en-GB`. */
  locale: string;
  /** True where English is spelled as in Britain: maths, trapezium, colour. */
  british: boolean;
  number(value: number, options?: Intl.NumberFormatOptions): string;
  /** Picks the form for the count, and puts the count in place of `#`. */
  plural(count: number, forms: { other: string } & Partial<Record<Intl.LDMLPluralRule, string>>): string;
  list(items: readonly string[], type?: Intl.ListFormatType): string;
  date(time: number, options?: Intl.DateTimeFormatOptions): string;
}

export type Catalogue<Words> = (format: Format) => Words;

const BRITISH_SPELLING = /^en-(?:.*-)?(?:GB|IE|AU|NZ|ZA|IN|SG|HK|MT|NG|KE|PK)\b/;

export function formatFor(locale: string): Format {
  const numbers = new Intl.NumberFormat(locale);
  const plurals = new Intl.PluralRules(locale);
  const number: Format['number'] = (value, options) =>
    options ? value.toLocaleString(locale, options) : numbers.format(value);
  return {
    locale,
    british: BRITISH_SPELLING.test(locale),
    number,
    plural: (count, forms) => (forms[plurals.select(count)] ?? forms.other).replace('#', number(count)),
    list: (items, type = 'conjunction') => new Intl.ListFormat(locale, { type }).format(items),
    date: (time, options = { dateStyle: 'medium' }) => new Intl.DateTimeFormat(locale, options).format(time),
  };
}
