import { folded } from './words.ts';

/** What a column holds. A `reversed` name has the last name first, and a `second-last` name follows the last. */
export type Meaning = 'first' | 'last' | 'second-last' | 'name' | 'reversed' | 'id' | 'role' | 'status' | 'year';

export interface Heading {
  /** `other` is about something or somebody else, and is never read. */
  meaning: Meaning | 'other';
  /** Of two headings with one meaning, the lower rank is the better column. */
  rank: number;
  saysPupil: boolean;
}

const PUPIL = /^(?:stu|students?|pupils?|learners?|childs?|children|participants?|alumn[oa]s?|estudiantes?|nin[oa]s?)$/;
const FILLER = /^(?:s|a|as|of|the|and|y|de|del|la|el|legal|official|required|optional|current|your)$/;
const OTHER =
  /\b(?:parents?|guardians?|carer|relationship|parentesco|mother|father|contact|emergency|teacher|staff|tutora?|padre|madre|profesora?|e ?mail|correo|(?:tele)?phone|tel|telefono|mobile|movil|address|zip|post(?:al|code)?|user ?name|login|password|pin|middle|birth|dob|nacimiento|age|gender|sex|class|course|section|(?:home)?room|reg|group|grupo|locker|bus|school name|score|points|dni)\b/;

/** Headings without spaces, accents or words for "pupil", best first. `@` stands first where there was such a word. */
const VOCABULARY: Record<Meaning, RegExp[]> = {
  first: [
    /^@?(?:(?:first|given|fore|christian|f|1st)names?|first|given|primernombre|nombrepila|prenom|vorname)$/,
    /^@?(?:(?:preferred|chosen|nick)(?:first|fore)?name|knownas)$/,
  ],
  last: [
    /^@?(?:(?:last|family|sur|second|l)names?|last|family|apellidos?|nomfamille|nachname)$/,
    /^@?(?:(?:primer|1er|1o?)apellido|apellido(?:1o?|paterno))$/,
    /^@?(?:preferred(?:last|sur)name|(?:last|sur)(?:name)?initial|inicialapellido)$/,
  ],
  'second-last': [/^@?(?:(?:segundo|2do|2o|2)apellido|apellido(?:2o?|materno))$/],
  reversed: [/^@?(?:(?:full)?(?:name)?(?:last|sur|family)(?:name)?(?:first|fore|given)(?:name)?|apellidos?nombres?)$/],
  name: [
    /^@?(?:fullnames?|nombrecompleto|nombres?apellidos?|(?:name)?(?:first|fore)(?:name)?(?:last|sur)(?:name)?|namesurname)$/,
    /^@(?:names?|nombres?)$/,
    /^(?:names?|nombres?|nom)$/,
    /^@$|^@?(?:display|sortable)name$/,
  ],
  id: [
    /^@(?:id|idnumber|number|num|no|nr|code|identifier|numero|codigo|identificador)$/,
    /^@?(?:sis(?:user)?id|id(?:number|no)|identifier|localid|upn|(?:admission|adm?|roll)(?:number|no))$/,
    /^@?(?:(?:numero|no|n)?(?:matricula|expediente|identificacion|idescolar)|numeroid|identificador|ni[ae]|idusuariosis)$/,
    /^@?(?:id|stateid|orgdefinedid|unique(?:user)?id|codigo)$/,
    /^(?:school|user|sourced)id$/,
  ],
  role: [/^(?:(?:user|member)?(?:roles?|type)|rol|(?:tipo|perfil)(?:usuario)?)$/],
  status: [
    /^@?(?:(?:enrol+(?:ment)?|roll)?status(?:tag)?|(?:estado|situacion)(?:matricula)?|estatus)$/,
    /^@?(?:(?:is|in)?active|enabled(?:user)?|enrolled|onroll|activo|left|leaver|withdrawn|(?:fecha)?baja)$/,
    /^@?(?:(?:leaving|leave|exit|withdrawal)date|date(?:leaving|left))$/,
  ],
  year: [/^@?(?:grades?|gradelevel|year(?:group)?|curso|grado)$/],
};

/** What a cell would mean as a column's heading, in English or Spanish. */
export function readHeading(cell: string): Heading | undefined {
  if (!cell || cell.length > 60) return undefined;
  const spaced = cell
    .replace(/\[.*\]|^(?:user|usuario)[ _.](?=first|last|full)/gi, '')
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .replace(/^(student|pupil)(?=\p{L}{2})/iu, '$1 ')
    .replace(/#$/, ' number');
  const words = (folded(spaced).match(/[\p{L}\p{N}]+/gu) ?? []).filter((word) => !FILLER.test(word));
  const rest = words.filter((word) => !PUPIL.test(word));
  const saysPupil = rest.length < words.length;
  const key = (saysPupil ? '@' : '') + rest.join('');
  for (const [meaning, patterns] of Object.entries(VOCABULARY) as [Meaning, RegExp[]][]) {
    const rank = patterns.findIndex((pattern) => pattern.test(key));
    if (rank >= 0) return { meaning, rank, saysPupil };
  }
  if (OTHER.test(rest.join(' '))) return { meaning: 'other', rank: 0, saysPupil };
  // A remark in brackets may follow, as in "Student ID (SIS)". A column without one is the safer choice.
  const bare = readHeading(cell.match(/^(.+)[(（][^(]*[)）]$/)?.[1] ?? '');
  if (bare) return { ...bare, rank: bare.rank + 0.5 };
  const idWord = saysPupil ? /^(?:s{0,2}id|num\w*|no|ref\w*)$/ : /^(?:s{0,2}id|uln|curp)$/;
  return rest.some((word) => idWord.test(word)) ? { meaning: 'id', rank: 3.5, saysPupil } : undefined;
}

export const isName = (meaning = ''): boolean => /^(?:first|(?:second-)?last|name|reversed)$/.test(meaning);

/** How many rows of titles and notes may stand above the pupils. */
export const MAX_HEADER_ROWS: number = 30;

/** Two rows read as one: `Parent` stands over `First name` and `Last name`, and `First` over `Name`. */
function joined(upper: string[], lower: string[]): string[] {
  return Array.from({ length: Math.max(upper.length, lower.length) }, (_, at) => {
    const both = `${upper.slice(0, at + 1).findLast(Boolean) ?? ''} ${lower[at]}`;
    return lower[at] && !both.includes(':') && readHeading(both) ? both : lower[at] || upper[at] || '';
  });
}

/** How much a row says as headings, which is nothing unless one is for a name. */
function scoreOf(row: string[], rows: string[][]): number {
  // `Name:` beside `Mrs Patel` labels that cell, and `Student` all down a column is a role.
  const isLabel = (cell: string, next = ''): boolean => cell.endsWith(':') && /[^:]$/.test(next) && !readHeading(next);
  const isRole = (cell: string, at: number): boolean =>
    PUPIL.test(folded(cell)) && rows.some((other) => other[at] === cell && String(other) !== String(row));
  const cells = row.filter((cell, at) => !isLabel(cell, row[at + 1]) && readHeading(cell));
  const meanings = new Set(cells.map((cell) => readHeading(cell)?.meaning));
  if (![...meanings].some(isName) || (cells.length === 1 && row.some(isRole))) return 0;
  return meanings.size - (meanings.has('other') ? 0.5 : 0);
}

/** The headings of the row, or pair of rows, that says the most, and how many rows it takes to get past them. */
export function findHeader(rows: string[][]): { headings: string[]; headerRows: number; score: number } | undefined {
  const top = rows.slice(0, MAX_HEADER_ROWS);
  const candidates = top.flatMap((row, at) => {
    const lower = top[at + 1] ?? [];
    const pair = row.filter(Boolean).length > 1 && scoreOf(lower, top) > 0 ? [joined(row, lower)] : [];
    const end = (headings: string[]): number => (headings === row ? at + 1 : at + 2);
    return [...pair, row].map((headings) => ({ headings, headerRows: end(headings), score: scoreOf(headings, top) }));
  });
  return candidates.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score)[0];
}
