import { folded, startsWithGivenName } from './words.ts';

export const EMAIL: RegExp = /[<(]?[^\s<(@,;]{1,64}@[^\s@]+\.\p{L}{2,}[>)]?/u;
export const MARKER: RegExp =
  /^(?:[(#]?\d{1,3}(?: ?[-–.):º°]+ ?| )(?=\D)|[a-z][.)] |[-–—*+>o] |\[[ x]?\] |[•◦▪●○■□☐✓·‣\uf0b7] ?)/u;
export const REMARK: RegExp = / ?\(([^(]*)\)$| [-–—] (.*)$/;
/** The labels of a gradebook's own rows and of sums, which someone may have as one of their two names. */
const LABEL =
  /^(?:date|count|out of|mean|median?|fecha|puntos(?: posibles)?|boys|girls|nin[oa]s|key|notes?|notas?|(?:page|room|period|mesa|set|source)(?= ?[:\d]))(?: ?[:(\d].*)?$/;
/** Words of titles, instructions and remarks, which are nobody's name. */
const NOT_A_NAME =
  /^(?:#|\/\/|\d\d?[a-zº]\b|e\.g\.)|:$|\S \d\d+ \S|^[\d\s.,:/%()-]*$|(?:^| )(?:class(?:room)?|grade|year|group|table|team|school|academy|primary|elementary|term|list|roster|register|report|exported|generated|printed|updated|(?:sub)?totals?|average|points|posting|due date|end of|rows|records|students|pupils|names?|required|optional|example|please|remember|must|with|from|for|clase|grado|curso|grupo|equipo|colegio|ceip|lista de|listado|alumn[oa]s|promedio|nombre|obligatorio|ejemplo)(?:$|[ :,\d])/;

/** Whether a text is a title, a label or a remark rather than a name. */
export function isNote(text: string): boolean {
  const plain = folded(text.replace(REMARK, ''));
  return LABEL.test(plain) || NOT_A_NAME.test(plain) || (plain.includes(':') && !startsWithGivenName(plain));
}

/** A name without its number or bullet, and without an e-mail address beside it. */
export function withoutExtras(cell: string): string {
  const bare = cell.replace(MARKER, '').replace(EMAIL, '');
  return bare.replace(/^[\s,;]+|[\s,;–-]+$/g, '');
}

export function looksLikeName(value: string): boolean {
  return /\p{L}{2}|\p{Lo}/u.test(value) && !/\d\S*$/.test(withoutExtras(value)) && !isNote(withoutExtras(value));
}

/** All different, and longer than a mark or a place in the register. */
export function looksLikeIds(values: string[]): boolean {
  const ids = new Set(values.filter((value) => /^[a-z]{0,3}-?\d{4,}[a-z]?$/i.test(value)));
  return ids.size > 0 && ids.size === values.length;
}

export const valuesOf = (rows: string[][], column: number): string[] => rows.flatMap((row) => row[column] || []);
export const mostly = <T>(all: T[], test: (each: T) => boolean): boolean => all.filter(test).length > all.length / 2;
