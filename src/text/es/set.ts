import type { SetWords } from '../en/set.ts';
import type { Catalogue } from '../format.ts';

export const setWords: Catalogue<SetWords> = ({ number, plural }) => ({
  set: {
    other: {
      name: 'Otra respuesta incorrecta',
      child: 'Casi. Mira otra vez.',
      tip: 'Pídele que te muestre cómo lo pensó.',
    },
    check: 'Comprobar',
    next: 'Siguiente',
    finish: 'Terminar',
    showMe: 'Muéstrame',
    right: '¡Sí!',
    tryAgain: 'Prueba otra vez.',
    needAnswer: 'Primero da tu respuesta.',
    moreHint: 'Pulsa Pista otra vez para ver la respuesta.',
    hintAnswer: (answer) => `La respuesta: ${answer}`,
    gave: (answer) => `Su respuesta: ${answer}`,
    place: (place, count) => `Reto ${number(place)} de ${number(count)}`,
    endings: { alone: 'sin ayuda', helped: 'con ayuda', missed: 'aún no' },
    stars: (count) => plural(count, { one: '# estrella', other: '# estrellas' }),
    map: 'Mapa',
    nextForYou: 'Para ti',
    keepGoing: 'Seguir',
    fromTeacher: 'De tu profe',
    practise: (skill) => `Retos: ${skill}`,
    mixed: 'De todo',
    newPiece: (piece) => `¡Nuevo: ${piece}!`,
    built: (count, all) => `${number(count)} de ${number(all)}`,
    toEarn: 'Gana tres estrellas para construir más.',
    badLink: 'Ese enlace estaba roto. Elige una parada del mapa.',
  },
  story: [],
  help: [
    'Da tu respuesta y pulsa Comprobar.',
    'Si no es correcta, mira por qué y prueba otra vez.',
    'Acierta cinco sin ayuda para ganar tres estrellas.',
  ],
  difficulties: {
    easy: { name: 'Fácil', about: 'Primeros pasos' },
    medium: { name: 'Medio', about: 'Un poco más' },
    hard: { name: 'Difícil', about: 'Todo un reto' },
  },
  refusals: {
    'wrong-form': 'A esa respuesta le falta algo.',
    'same-answer': 'Esa ya la probaste. Prueba otra.',
    'too-many-tries': 'Son muchos intentos. Empieza de nuevo desde el mapa.',
  },
  skill: {
    name: 'Bien a la primera',
    about: 'Retos acertados al primer intento. No cuentan los que siguen a una pista.',
  },
  levels: (count) => plural(count, { one: '# resuelto sin ayuda', other: '# resueltos sin ayuda' }),
  ending: ({ alone, helped, missed }) => ({
    title: '¡Terminaste!',
    lines: [`Hiciste ${number(alone)} de ${number(alone + helped + missed)} sin ayuda.`],
  }),
});
