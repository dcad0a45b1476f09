import type { LessonWords } from '../../en/teacher/lesson.ts';
import type { Catalogue } from '../../format.ts';

export const lesson: Catalogue<LessonWords> = ({ number, plural, date }) => ({
  lesson: {
    assigned: (game, difficulty) => `${game} · ${difficulty}`,
    free: 'Los alumnos eligen su juego',
    assign: 'Asignar una tarea',
    change: 'Cambiar tarea',
    codeOpen: 'Código: abierto',
    codeLocked: 'Código: cerrado',
    fresh: 'Nueva lección',
    freshAbout:
      'Esto vacía el panel y empieza de cero el informe de esta lección. Lo hecho hasta ahora queda en Historial, con su informe y su mural.',
    empty: 'Aún no hay alumnos',
    emptyAbout: 'Añade sus nombres e imprime tarjetas, o abre la clase para que entren con el código y sus iniciales.',
    grid: 'Avance y último error de cada alumno',
    states: {
      stuck: 'Ayuda',
      won: 'Ganó',
      done: 'Hecho',
      lost: 'Terminó',
      ready: 'Ya entró',
      away: 'Aún no ha entrado',
    },
    begun: 'Acaba de empezar',
    alone: (count, of) => `${number(count)} de ${number(of)} sin ayuda`,
    found: (count, of) => `Encontró ${number(count)} de ${number(of)}`,
    quiet: (minutes) => (minutes < 60 ? `${number(minutes)} min sin jugar` : 'no está jugando'),
    earlier: (mistake) => `Antes: ${mistake}`,
    isStuck: (name) => `${name} necesita ayuda.`,
    counts: (played, all, stuck) =>
      `Han jugado en esta lección: ${number(played)} de ${number(all)}. Necesitan ayuda: ${number(stuck)}.`,
  },
  lessons: {
    name: (place) => `Lección ${number(place)}`,
    underWay: 'en curso',
    when: (time) => date(time, { dateStyle: 'full', timeStyle: 'short' }),
    dated: (place, time) => `Lección ${number(place)}, ${date(time)}`,
    played: (count, all) => `Jugaron ${number(count)} de ${number(all)}`,
    group: (name, count, task) => `${name} (${plural(count, { one: '# alumno', other: '# alumnos' })}): ${task}`,
  },
  code: {
    title: 'Entra con el código de clase',
    qr: 'Código QR para entrar en esta clase',
    goTo: 'Escanea el cuadrado o ve a',
    type: 'y escribe',
    isOpen: (count) =>
      plural(count, {
        one: 'Hay # alumno en la clase. Ciérrala cuando estén todos.',
        other: 'Hay # alumnos en la clase. Ciérrala cuando estén todos.',
      }),
    isLocked:
      'La clase está cerrada y no puede entrar nadie nuevo. Las tarjetas siguen funcionando. Ábrela para que entren con sus iniciales.',
    open: 'Abrir la clase',
    lock: 'Cerrar la clase',
    replace: 'Nuevo código',
    replaceAbout: 'El código anterior deja de funcionar. Quienes ya entraron siguen en la clase.',
  },
  reach: {
    reached: (address, time) =>
      `Otro dispositivo llegó a ${address} el ${date(time, { dateStyle: 'medium', timeStyle: 'short' })}.`,
    notYet: (address) => `Ningún otro dispositivo ha llegado aún a ${address}. Pruébalo en uno antes de la lección.`,
    loopback: (address) =>
      `${address} solo funciona en este equipo. Conéctate a la red de la escuela o usa --public-url.`,
  },
});
