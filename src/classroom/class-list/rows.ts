import { folded, type Meaning } from './headings.ts';
import type { ListedPupil } from './names.ts';

/** Why a row is not a pupil. */
export type SkipReason = 'not-a-name' | 'not-a-pupil' | 'left' | 'repeated';

const EMAIL = /[<(]?(?<![^\s<(@,;])[^\s<(@,;]+@[^\s@]+\.\p{L}{2,}[>)]?/gu;
const MARKER = /^(?:[(#]?\d{1,3}(?: ?[-–.):º°]+ ?| )(?=\D)|[a-z][.)] |[-–—*+>o] |\[[ x]?\] |[•◦▪●○■□☐✓·‣\uf0b7] ?)/u;
const SUFFIX = /^(?:jr|sr|ii|iii|iv)\.?$/i;
const ID_BESIDE_NAME = /^(\d{4,})[ ,:-]+|[ ,:-]+[([]?([A-Za-z]?\d{4,})[)\]]?$/;

/** The labels of a gradebook's own rows, and of the sums under a table. */
const LABEL =
  /^(?:date|due date|(?:max(?:imum)? )?points(?: possible)?|(?:manual|automatic) posting|(?:grand |sub)?totals?|count|(?:class |overall )?(?:average|mean|median)|fecha|puntos(?: posibles)?|promedio|media(?: de la clase)?|boys|girls|end of \w+)(?: ?[:(\d].*)?$/;
const TITLE =
  /^(?:#|\/\/|\d\d?[a-z]\b)|:$|^(?:class|grade|year|room|period|teacher|school|source|notes?|total|page|clase|grado|curso|grupo|maestr[oa]|profesora?)(?: \w+)? ?(?::|\d)|\b(?:class ?list|roster|register|report|(?:student|pupil) list|lista de|exported|generated|printed|\d(?:st|nd|rd|th) grade|\d+ (?:rows|records|students|pupils|alumnos))\b|'s class\b/;
const SENTENCE = /:|\d\d|(?: \S+){5}/;
const TEST_PUPIL = /^(?:test student|(?:estudiante|alumno) de prueba|de prueba estudiante)$|_previewuser$/;
const ADULT =
  /teacher|instructor|admin|aide|assistant|staff|parent|guardian|relative|proctor|observer|^ta$|profesor|maestr|docente|padre|madre|tutor/;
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

/** Reads `First Last` or `Last, First`. Without a comma, one word is taken for the first name. */
function splitName(text: string, reversed: boolean): Pick<ListedPupil, 'first' | 'last'> {
  const written = text.split(/ ?[,，] ?/).filter(Boolean);
  // A list's number marks where the line began, before its cells were moved about.
  const start = Math.max(
    written.findIndex((part) => /^\d{1,3}[.)]/.test(part)),
    0,
  );
  const parts = [...written.slice(start), ...written.slice(0, start)].map((part) => part.replace(/^\d{1,3}[.)] ?/, ''));
  const suffixes = parts.filter((part, index) => index > 0 && SUFFIX.test(part));
  const [head = '', ...given] = parts.filter((part) => !suffixes.includes(part));
  if (given.length > 0) return { first: given.join(' '), last: [head, ...suffixes].join(' ') };
  const words = head.split(' ');
  const first = (reversed ? words.pop() : words.shift()) ?? '';
  return { first, last: [...words, ...suffixes].join(' ') };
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
  if (!(parts.first && parts.last) && isNote(whole || parts.first || parts.last)) return 'not-a-name';
  const isAlone = meanings.filter(Boolean).length > 1 && row.filter(Boolean).length === 1;
  if (isAlone && SENTENCE.test(row.join(''))) return 'not-a-name';
  const { first, last } = whole ? splitName(whole.replace(ID_BESIDE_NAME, ''), !cell('name')) : parts;
  if (TEST_PUPIL.test(folded(`${first} ${last}`))) return 'not-a-pupil';

  const id = cell('id') || whole.match(ID_BESIDE_NAME)?.slice(1).join('') || '';
  return { first: first || last, last: first && last, id: isEmail(id) ? '' : id.replace(/^(\d+)\.0+$/, '$1') };
}
