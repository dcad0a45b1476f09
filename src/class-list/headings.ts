/** What a column holds. A `reversed` name has the last name first. Several `last` columns are joined. */
export type Meaning = 'first' | 'last' | 'name' | 'reversed' | 'id' | 'role' | 'status';

export interface Heading {
  /** A `second-last` name follows the first, as in Spanish. `other` is known to be a heading, and is never read. */
  meaning: Meaning | 'second-last' | 'other';
  /** Of two headings with one meaning, the lower rank is the better column. */
  rank: number;
}

const PUPIL = /^(?:students?|pupils?|learners?|child|children|participants?|alumn[oa]s?|estudiantes?|nin[oa]s?)$/;
const FILLER = /^(?:s|a|as|of|the|and|y|de|del|la|el|legal|official|required|optional)$/;

/** Headings without spaces, accents or words for "pupil". `@` stands first where there was such a word. */
const VOCABULARY: [Heading['meaning'], RegExp[]][] = [
  [
    'first',
    [
      /^@?(?:(?:first|given|fore|christian|f|1st)names?|first|given|primernombre|nombrepila|prenom|vorname)$/,
      /^@?(?:(?:preferred|chosen|nick)(?:first|fore)?name|knownas)$/,
    ],
  ],
  [
    'last',
    [
      /^@?(?:(?:last|family|sur|second|l)names?|last|family|apellidos?|nomfamille|nachname)$/,
      /^@?(?:(?:primer|1er|1)apellido|apellido(?:1|paterno))$/,
      /^@?(?:preferred(?:last|sur)name|(?:last|sur)(?:name)?initial|inicialapellido)$/,
    ],
  ],
  ['second-last', [/^@?(?:(?:segundo|2do|2o|2)apellido|apellido(?:2|materno))$/]],
  [
    'reversed',
    [/^@?(?:(?:full)?name)?(?:last|sur|family)(?:name)?(?:first|fore|given)(?:name)?$|^@?apellidos?nombres?$/],
  ],
  [
    'name',
    [
      /^@?(?:fullnames?|nombrecompleto|nombres?apellidos?|(?:name)?first(?:name)?last(?:name)?|namesurname)$/,
      /^@(?:names?|nombres?)$/,
      /^(?:names?|nombres?|nom)$/,
      /^@$|^@?(?:display|sortable)name$/,
    ],
  ],
  [
    'id',
    [
      /^@(?:id|idnumber|number|num|no|nr|code|identifier|numero|codigo|identificador)$/,
      /^@?(?:sis(?:user)?id|idnumber|idno|identifier|localid|upn|admission(?:number|no)|adno|roll(?:number|no))$/,
      /^@?(?:(?:numero|no|n)?(?:matricula|expediente|identificacion)|numeroid|identificador|nia|idusuariosis)$/,
      /^@?(?:id|schoolid|stateid|orgdefinedid|uniqueid|codigo)$/,
      /^(?:userid|sourcedid)$/,
    ],
  ],
  ['role', [/^(?:roles?|rol|usertype|type|tipo|perfil)$/]],
  ['status', [/^@?(?:(?:enroll?ment)?status|estado)$/]],
  [
    'other',
    [/^@?(?:e?mail(?:address)?|correo(?:electronico)?|username|grade|class|homeroom|section|gender|dob|datebirth)$/],
  ],
];

/** Small letters without accents, so that spellings compare. */
export function folded(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

function keyOf(cell: string): string {
  const spaced = cell
    .replace(/\[.*\]|^(?:user|usuario)[ _.](?=first|last|full)/gi, '')
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .replace(/^(student|pupil)(?=\p{L}{2})/iu, '$1 ')
    .replace(/#$/, ' number');
  const words = (folded(spaced).match(/[\p{L}\p{N}]+/gu) ?? []).filter((word) => !FILLER.test(word));
  const rest = words.filter((word) => !PUPIL.test(word));
  return (rest.length < words.length ? '@' : '') + rest.join('');
}

/** What a cell would mean as a column's heading, in English or Spanish. */
export function readHeading(cell: string): Heading | undefined {
  if (cell.length > 60) return undefined;
  const key = keyOf(cell);
  for (const [meaning, patterns] of VOCABULARY) {
    const rank = patterns.findIndex((pattern) => pattern.test(key));
    if (rank >= 0) return { meaning, rank };
  }
  // A remark in brackets may follow, as in "Student ID (SIS)". A column without one is the safer choice.
  const bare = cell.match(/^(.+)\([^(]*\)$/)?.[1];
  const heading = bare && !/parent|guardian|teacher|padre|madre|tutor/i.test(cell) ? readHeading(bare) : undefined;
  return heading && { ...heading, rank: heading.rank + 0.5 };
}

export function isName(meaning: Heading['meaning'] | undefined): boolean {
  return meaning === 'first' || meaning === 'last' || meaning === 'name' || meaning === 'reversed';
}

/** `Name:` beside `Mrs Patel` labels that cell, and heads no column. */
function isLabel(cell: string, next = ''): boolean {
  return cell.endsWith(':') && /[^:]$/.test(next) && !readHeading(next);
}

/** How many rows of titles and notes may stand above the headings. */
const HEADER_DEPTH = 30;

/** The row with the most headings that we know, one of them for a name. */
export function findHeader(rows: readonly (readonly string[])[]): { row: number; known: number } | undefined {
  let best: { row: number; known: number } | undefined;
  for (const [row, cells] of rows.slice(0, HEADER_DEPTH).entries()) {
    const meanings = cells.flatMap((cell, at) =>
      isLabel(cell, cells[at + 1]) ? [] : (readHeading(cell)?.meaning ?? []),
    );
    if (meanings.some(isName) && meanings.length > (best?.known ?? 0)) best = { row, known: meanings.length };
  }
  return best;
}
