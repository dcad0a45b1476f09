import { countGivenNames } from './given-names.ts';
import { folded, type Meaning } from './headings.ts';
import { isMark, type ListedPupil } from './names.ts';

/** Why a row is not a pupil. */
export type SkipReason = 'not-a-name' | 'not-a-pupil' | 'left' | 'repeated';

const EMAIL = /[<(]?(?<![^\s<(@,;])[^\s<(@,;]+@[^\s@]+\.\p{L}{2,}[>)]?/gu;
const MARKER = /^(?:[(#]?\d{1,3}(?: ?[-–.):º°]+ ?| )(?=\D)|[a-z][.)] |[-–—*+>o] |\[[ x]?\] |[•◦▪●○■□☐✓·‣\uf0b7] ?)/u;
const SUFFIX = /^(?:jr|sr|ii|iii|iv)\.?$/i;
const ID_BESIDE_NAME = /^(\d{4,})[ ,:-]+|[ ,:-]+[([]?([A-Za-z]?\d{4,})[)\]]?$/;

/** The labels of a gradebook's own rows, and of the sums under a table. */
const LABEL =
  /^(?:date|due date|(?:max(?:imum)? )?points(?: possible)?|(?:manual|automatic) posting|(?:grand |sub)?totals?|count|out of|(?:class |overall )?(?:average|mean|median)|fecha|puntos(?: posibles)?|promedio|media(?: de la clase)?|boys|girls|end of \w+)(?: ?[:(\d].*)?$/;
const TITLE =
  /^(?:#|\/\/|\d\d?[a-z]\b)|:$|^(?:class|grade|year|room|period|teacher|school|source|notes?|total|page|clase|grado|curso|grupo|maestr[oa]|profesora?)(?: \w+)? ?(?::|\d)|\b(?:class ?list|roster|register|report|(?:student|pupil) list|lista de|exported|generated|printed|\d(?:st|nd|rd|th) grade|\d+ (?:rows|records|students|pupils|alumnos))\b|'s class\b/;
const SENTENCE = /:|\d\d|(?: \S+){5}/;
const TEST_PUPIL = /^(?:test student|(?:estudiante|alumno) de prueba|de prueba estudiante)$|_previewuser$/;
const ADULT =
  /teacher|instructor|admin|aide|assistant|staff|parent|guardian|relative|proctor|observer|^ta$|profesor|maestr|docente|padre|madre|tutora?\b/;
const PUPIL = /student|pupil|learner|alumn|estudiante/;
const LEFT = /^(?:to ?be ?deleted|deleted|inactive|withdrawn|dropped|left|baja|inactiv[oa]|retirad[oa])$/;

export function isEmail(text: string): boolean {
  return text.search(EMAIL) >= 0;
}

/** Whether a line is a title, a label or a remark rather than a name. */
export function isNote(text: string): boolean {
  const plain = folded(text).replaceAll('’', "'");
  return LABEL.test(plain) || TITLE.test(plain) || /^[\d\s.,:/%()-]*$/.test(plain);
}

export function isListItem(text: string): boolean {
  return MARKER.test(text);
}

/** A name without its number or bullet, and without an e-mail address beside it. */
export function withoutExtras(cell: string): string {
  return cell
    .replace(MARKER, '')
    .replace(EMAIL, '')
    .replace(/^[\s,;]+|[\s,;–-]+$/g, '');
}

/** As in `REYES Ana`, which some school systems write. Two capitals are initials. */
const SHOUTED_LAST = /^((?:\p{Lu}[\p{Lu}'’-]+ )*\p{Lu}[\p{Lu}'’-]{2,}) (\p{Lu}\p{Ll}.*)$/u;

/** Parts a name that has no comma. One word is taken for the first name, unless the list shows more. */
function splitWords(name: string, reversed: boolean): [first: string, last: string] {
  const [, shouted, rest] = name.match(SHOUTED_LAST) ?? [];
  if (shouted && rest && countGivenNames([shouted]) === 0) return [rest, shouted];
  const words = name.split(' ');
  if (!reversed) return [words[0] ?? '', words.slice(1).join(' ')];
  const firsts = words.length > 2 && countGivenNames(words.slice(-2, -1)) > 0 ? 2 : 1;
  return [words.slice(-firsts).join(' '), words.slice(0, -firsts).join(' ')];
}

/** Reads `First Last` or `Last, First`. */
function splitName(text: string, reversed: boolean): Pick<ListedPupil, 'first' | 'last'> {
  const written = text.split(/ ?[,，] ?/).filter((part, index) => part && !(index > 0 && isMark(part)));
  // A list's number marks where the line began, before its cells were moved about.
  const start = Math.max(
    written.findIndex((part) => /^\d{1,3}[.)]/.test(part)),
    0,
  );
  const parts = [...written.slice(start), ...written.slice(0, start)].map((part) => part.replace(/^\d{1,3}[.)] ?/, ''));
  const suffixes = parts.filter((part, index) => index > 0 && SUFFIX.test(part));
  const [head = '', ...given] = parts.filter((part) => !suffixes.includes(part));
  if (given.length > 0) return { first: given.join(' '), last: [head, ...suffixes].join(' ') };
  const [first, last] = splitWords(head, reversed);
  return { first, last: [last, ...suffixes].join(' ').trim() };
}

export function readRow(row: readonly string[], meanings: readonly (Meaning | undefined)[]): ListedPupil | SkipReason {
  const cell = (meaning: Meaning): string =>
    row.filter((value, column) => value && meanings[column] === meaning).join(' ');
  const role = folded(cell('role'));
  if (ADULT.test(role) && !PUPIL.test(role)) return 'not-a-pupil';
  if (LEFT.test(folded(cell('status')))) return 'left';

  const whole = withoutExtras(cell('name') || cell('reversed'));
  const parts = { first: withoutExtras(cell('first')), last: withoutExtras(cell('last')) };
  // Someone may be called Date or Page, but then has another name too.
  const hasTwoNames = [parts.first, parts.last].every((part) => /\p{L}/u.test(part) && !part.endsWith(':'));
  if (!hasTwoNames && isNote(whole || parts.first || parts.last)) return 'not-a-name';
  const isAlone = meanings.filter(Boolean).length > 1 && row.filter(Boolean).length === 1;
  if (isAlone && SENTENCE.test(row.join(''))) return 'not-a-name';
  const { first, last } = whole ? splitName(whole.replace(ID_BESIDE_NAME, ''), !cell('name')) : parts;
  if (TEST_PUPIL.test(folded(`${first} ${last}`))) return 'not-a-pupil';

  const id = cell('id') || whole.match(ID_BESIDE_NAME)?.slice(1).join('') || '';
  return { first: first || last, last: first && last, id: isEmail(id) ? '' : id.replace(/^(\d+)\.0+$/, '$1') };
}
