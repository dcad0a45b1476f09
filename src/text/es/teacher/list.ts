import type { ListWords } from '../../en/teacher/list.ts';
import type { Catalogue } from '../../format.ts';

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
    'old-excel': () =>
      'Este archivo de Excel tiene el formato antiguo o una contraseña. Guárdalo como .xlsx o CSV, sin contraseña.',
    'not-a-list': () => 'Esto no es una lista que se pueda leer. Usa .xlsx, CSV o texto, o pega los nombres.',
    unreadable: () => 'No se pudo abrir este archivo. Elígelo otra vez o pega los nombres.',
    empty: () => 'No hay alumnos en esta lista.',
    'no-names': () => 'No está claro qué columna tiene los nombres o los nombres completos.',
    'which-names': (columns) => `No está claro cuáles de estas columnas tienen los nombres de los alumnos: ${columns}.`,
    'too-many-pupils': () => 'Esta lista es demasiado larga. Una clase puede tener hasta 500 alumnos.',
    'name-too-long': (start) => `«${start}» es demasiado largo. Un nombre o un ID puede tener hasta 100 caracteres.`,
  },
  guesses: {
    'name-order': () => 'Las columnas no tienen encabezados. Comprueba que el nombre y el apellido no estén al revés.',
    'one-or-two': (line: string) =>
      `Revisa «${line}»: puede ser un alumno o dos. Pon a cada alumno en su propia línea.`,
    'which-sheet': (name: string) =>
      `Estos nombres son de la hoja «${name}». Para usar otra, guarda el libro con esa hoja abierta, o pega sus nombres.`,
  },
  columns: 'Elegir las columnas',
  column: (place) => `Columna ${format.number(place)}`,
  headerRows: 'Filas de títulos y encabezados al principio',
  ignored: 'No se usa',
  meanings: {
    first: 'Nombre',
    last: 'Apellido',
    name: 'Nombre completo',
    reversed: 'Apellidos y nombre',
    id: 'ID escolar',
    role: 'Rol',
    status: 'Estado',
  },
  found: (count) => format.plural(count, { one: '# alumno encontrado', other: '# alumnos encontrados' }),
  show: 'Nombres visibles',
  short: 'Nombres cortos',
  full: 'Nombres completos',
  inList: 'En la lista',
  shownAs: 'Nombre visible',
  shownAsFor: (name) => `Nombre visible de ${name}`,
  already: 'Parece que ya está en la clase',
  skipped: (count) => format.plural(count, { one: '# fila omitida', other: '# filas omitidas' }),
  reasons: {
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
