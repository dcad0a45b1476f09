import type { WallWords } from '../../en/teacher/wall.ts';
import type { Catalogue } from '../../format.ts';

export const wall: Catalogue<WallWords> = ({ number, plural, date }) => {
  const answers = (count: number) => plural(count, { one: '# respuesta', other: '# respuestas' });
  const percent = (share: number) => number(share, { style: 'percent', maximumFractionDigits: 1 });
  return {
    wall: {
      title: 'El mural',
      lesson: 'Lección',
      underWay: 'En curso',
      lessonOn: (place, time) => `${number(place)}: ${date(time)}`,
      waiting: 'Las primeras respuestas a los retos y a las rondas del geoplano aparecen aquí al llegar, sin nombres.',
      none: 'Este juego no tiene preguntas comunes a la clase. El mural es para los retos y las rondas del geoplano.',
      question: 'Pregunta',
      version: 'Versión',
      versionOf: (place, prompt, count) => `${number(place)} (${answers(count)}): ${prompt}`,
      allDiffer: 'Cada cual tuvo retos distintos. Para comparar respuestas, da los mismos a todos.',
      answers,
      share: (count, all) => `${number(count)} de ${plural(all, { one: '# alumno', other: '# alumnos' })}`,
      solution: (answer) => `Una respuesta correcta: ${answer}`,
      pinTip: 'Pulsa hasta cuatro para verlas en grande.',
      full: 'Ya hay cuatro fijadas. Quita una primero.',
      pin: (answer) => `Fijar: ${answer}`,
      pinned: 'Respuestas fijadas',
      unpin: (letter) => `Quitar ${letter}`,
      reveal: ['Ver marcas', 'Ver resultado', 'Ocultar'],
      revealOne: (action, letter) => `${action}: ${letter}`,
      right: 'Correcta',
      draws: 'Los intentos de la clase',
      drawn: (wins, all) => `${number(wins)} aciertos en ${number(all)} (${percent(wins / all)})`,
      trueChance: 'La probabilidad real',
      chance: (wins, all) => `${number(wins)} de ${number(all)} (${percent(wins / all)})`,
    },
    projector: {
      title: 'Proyector y papel',
      about: 'Muestra cualquier reto a la clase, sin guardar nada, o imprímelo como ficha con soluciones.',
      open: 'Elegir una destreza',
      project: 'Proyector',
      explore: 'Explorar figuras',
      notSaved: 'No se guarda nada.',
      goTo: 'Ir a…',
      again: 'Reiniciar',
      over: 'Ese era el último reto.',
      badLink: 'Ese enlace pide algo que no se puede preparar.',
    },
    paper: {
      worksheet: 'Ficha',
      answers: 'Soluciones',
      withAnswers: 'Con la página de soluciones',
      others: 'Otros retos',
      print: 'Imprimir',
      name: 'Nombre',
      date: 'Fecha',
      code: (seed) => `Ficha ${seed}`,
      manyAnswers: 'Si hay muchas respuestas correctas, esta página muestra una.',
      setsOnly: 'Solo una serie de retos se imprime como ficha.',
      dots: 'Papel de puntos',
      kinds: { dots: 'Puntos a 1 cm', large: '2 tableros, 1 cm', small: '6 tableros pequeños' },
      trueSize: 'Imprime al 100 %, sin «Ajustar a la página», para conservar las distancias.',
    },
  };
};
