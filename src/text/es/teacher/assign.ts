import type { AssignWords } from '../../en/teacher/assign.ts';
import type { Catalogue } from '../../format.ts';

export const assign: Catalogue<AssignWords> = ({ number, plural, list }) => {
  const puzzles = (count: number) => plural(count, { one: '# reto', other: '# retos' });
  return {
    assign: {
      title: 'Asignar una tarea',
      learn: 'Qué aprender',
      aGame: 'Un juego entero',
      game: 'Juego',
      difficulty: 'Dificultad',
      menus: {
        specialCases: {
          label: 'Casos especiales, como un cuadrado por un rombo',
          names: { retry: 'Explicar y pedir otro', accept: 'Dar por bueno' },
        },
      },
      skills: 'Destrezas',
      mixed: (count) => `Los retos mezclan estas ${number(count)} destrezas. Para quitar una, vuelve a pulsarla.`,
      shapes: 'Figuras',
      anyShape: 'Todas',
      quadrilaterals: 'Cuadriláteros',
      strength: 'Nivel',
      length: 'Duración',
      puzzles,
      lasting: (count) => `${puzzles(count)}, unos ${number(Math.ceil(count / 2))} min`,
      focus: 'Insistir en',
      noFocus: 'Nada',
      focusOn: (mistake) => `Insiste en: ${mistake}`,
      list: (names) => list(names),
      problems: {
        noSkill: 'Elige al menos una destreza.',
        skills: (skill) => `«${skill}» es una serie aparte. Quita las otras destrezas.`,
        shapes: (skill, shapes) =>
          `«${skill}» no tiene ninguna de estas figuras. Quita esa destreza o añade ${list(shapes, 'disjunction')}.`,
        focus: (mistake, strength, hasShapes) =>
          `Ningún reto de nivel ${strength} ${hasShapes ? 'con estas figuras ' : ''}puede mostrar «${mistake}». Cambia el nivel${hasShapes ? ', las figuras' : ''} o el error en que se insiste.`,
        other: 'Estas destrezas no piden una figura por su nombre. Vuelve a elegir las destrezas.',
      },
      sameSeed: 'Todos tienen los mismos retos y la misma suerte',
      samePuzzles: 'Todos tienen los mismos retos, para compararlos en el mural',
      exceptions: (count) => `Otra dificultad para algunos alumnos (${number(count)})`,
      likeClass: 'Como la clase',
      newLesson: 'Empezar una lección nueva',
      clearsGrid: 'Empezar una lección nueva. Vacía el panel de hoy y guarda su informe en Historial.',
      keepGroups: (count) =>
        plural(count, { one: 'El grupo conserva su tarea', other: 'Los # grupos conservan sus tareas' }),
      tryIt: 'Probar como alumno',
      worksheet: 'Ficha',
      clear: 'Dejar que elijan',
      send: 'Asignar',
    },
    groups: {
      title: 'Grupos',
      open: (count) => (count > 0 ? `Grupos (${number(count)})` : 'Grupos'),
      about: 'Un grupo tiene su propia tarea en vez de la de la clase. Ningún alumno ve su nombre ni quién está en él.',
      add: 'Nuevo grupo',
      edit: 'Editar',
      editName: (name) => `Editar ${name}`,
      end: 'Disolver',
      endName: (name) => `Disolver ${name}`,
      name: 'Nombre del grupo',
      numbered: (place) => `Grupo ${number(place)}`,
      pupils: 'Alumnos',
      nobody: 'Elige al menos un alumno.',
      taken: (pupil, group) => `${pupil} ya está en «${group}».`,
      onlyOne: 'Cada alumno solo puede estar en un grupo.',
      move: 'Pasar a este grupo',
      save: 'Asignar al grupo',
    },
  };
};
