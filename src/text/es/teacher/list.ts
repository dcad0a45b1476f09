import type { ListWords } from '../../en/teacher/list.ts';
import type { Catalogue } from '../../format.ts';

const meanings: ListWords['meanings'] = {
  first: 'Nombre',
  last: 'Apellido',
  'second-last': 'Segundo apellido',
  name: 'Nombre completo',
  reversed: 'Apellidos y nombre',
  id: 'ID escolar',
  role: 'Rol',
  status: 'Estado',
  year: 'Curso',
};

export const list: Catalogue<ListWords> = (format) => ({
  title: 'Añadir alumnos',
  paste: 'Pega sus nombres, uno por línea',
  example: 'Ana Reyes\nGarcía López, José',
  file: 'O elige una lista de clase',
  fileAbout: 'Puedes soltarla aquí: Excel, CSV o texto, tal como sale de tu libro de calificaciones.',
  privacy: 'La lista se lee en este equipo. Solo se envían el nombre visible y el ID escolar.',
  from: (file) => `De ${file}`,
  problems: {
    'too-large': () => 'Este archivo es demasiado grande. Una lista puede tener hasta 5 MB.',
    'too-many-cells': () =>
      'Este archivo contiene demasiado. Una lista puede tener 1000 columnas y 500 000 celdas. Un libro puede tener 50 hojas de 5000 filas, y ocupar descomprimido 4 MB por hoja y 20 MB en total. Copia los nombres y pégalos.',
    'old-excel': () =>
      'Este archivo de Excel tiene el formato antiguo o una contraseña. Guárdalo como .xlsx o CSV, sin contraseña.',
    'not-a-list': () =>
      'Esto no es una lista que se pueda leer. Usa .xlsx, o CSV o texto en UTF-8, o pega los nombres.',
    unreadable: () => 'No se pudo abrir este archivo. Elígelo otra vez o pega los nombres.',
    empty: () => 'No hay alumnos en esta lista.',
    'no-names': () => 'No está claro qué columna tiene los nombres o los nombres completos.',
    'which-names': (columns) => `No está claro cuáles de estas columnas tienen los nombres de los alumnos: ${columns}.`,
    'too-many-pupils': () => 'Esta lista es demasiado larga. Una clase puede tener hasta 500 alumnos.',
    'name-too-long': (start) => `«${start}» es demasiado largo. Un nombre o un ID puede tener hasta 100 caracteres.`,
  },
  doubts: {
    'name-order': (name) => `Comprueba que el nombre y el apellido no estén al revés, por ejemplo en «${name}».`,
    garbled: (name) =>
      `«${name}» parece tener letras dañadas. Guarda la lista como .xlsx o «CSV UTF-8», o pega los nombres.`,
    'odd-name': (name) => `Revisa «${name}»: puede que no sea el nombre de un alumno.`,
    'same-name': (name) => `«${name}» aparece más de una vez en la lista. Comprueba que sean alumnos distintos.`,
    'odd-id': (id) => `Revisa el ID «${id}»: lo tienen dos alumnos o no parece un ID.`,
    'unread-id': (column) => `No se usó la columna con «${column}». Comprueba si tiene los ID de los alumnos.`,
    'odd-role': (word) => `Revisa las filas que dicen «${word}»: pueden ser adultos o alumnos de baja.`,
    'one-or-two': (line: string) =>
      `Revisa «${line}»: puede ser un alumno o dos. Pon a cada alumno en su propia línea.`,
    'which-sheet': (name: string) =>
      `Estos nombres son de la hoja «${name}». Para usar otra, guarda el libro con esa hoja abierta, o pega sus nombres.`,
  },
  columns: 'Elegir las columnas',
  column: (place) => `Columna ${format.number(place)}`,
  headerRows: 'Filas de títulos y encabezados al principio',
  ignored: 'No se usa',
  meanings,
  used(layout, sheet) {
    const columns = layout.meanings.flatMap((meaning, at) => {
      const heading = layout.headings[at];
      return meaning
        ? `${meanings[meaning]} de ${heading ? `«${heading}»` : `la columna ${format.number(at + 1)}`}`
        : [];
    });
    return `Columnas usadas${sheet ? ` de la hoja «${sheet}»` : ''}: ${columns.join(', ')}.`;
  },
  found: (count) => format.plural(count, { one: '# alumno encontrado', other: '# alumnos encontrados' }),
  show: 'Nombres visibles',
  short: 'Nombres cortos',
  full: 'Nombres completos',
  inList: 'En la lista',
  shownAs: 'Nombre visible',
  shownAsFor: (name) => `Nombre visible de ${name}`,
  already: (name) => `Ya está en la clase, como ${name}`,
  whoIs: (name) => `En tu clase ya está «${name}». ¿Es alguien de esta lista?`,
  choose: 'Elige…',
  sameChild: (name) => `Sí: ${name}`,
  anotherChild: 'No',
  answerFirst: 'Responde a la pregunta de arriba',
  sameShown: (name) =>
    `Más de un alumno aparecería como «${name}». Añade una letra o un apodo para que cada uno encuentre su tarjeta.`,
  sameAsAnother: 'Igual que otro alumno',
  skipped: (count) =>
    count === 0
      ? 'Ninguna fila omitida.'
      : format.plural(count, { one: '# fila omitida:', other: '# filas omitidas:' }),
  reasons: {
    title: (row) => `${row}: está encima de la lista`,
    hidden: (row) => `${row}: fila oculta o filtrada`,
    'not-a-name': (row) => `${row}: no es un nombre`,
    'not-a-pupil': (row) => `${row}: no es un alumno`,
    left: (row) => `${row}: está de baja`,
    repeated: (row) => `${row}: aparece dos veces`,
  },
  add: (count) => format.plural(count, { one: 'Añadir # alumno', other: 'Añadir # alumnos' }),
  preview: 'Vista previa',
  nothing: 'Pega algunos nombres o elige un archivo. Podrás revisarlos aquí antes de enviar nada.',
  added: (count) => format.plural(count, { one: '# alumno añadido.', other: '# alumnos añadidos.' }),
});
