import type { TeacherWords } from '../en/teacher.ts';
import type { Catalogue } from '../format.ts';
import { summaryWords } from './skills-summary.ts';
import { assign } from './teacher/assign.ts';
import { attempt } from './teacher/attempt.ts';
import { homework } from './teacher/homework.ts';
import { lesson } from './teacher/lesson.ts';
import { list } from './teacher/list.ts';
import { manage } from './teacher/manage.ts';
import { report } from './teacher/report.ts';
import { skills } from './teacher/skills.ts';
import { start } from './teacher/start.ts';
import { units } from './teacher/units.ts';
import { wall } from './teacher/wall.ts';

export const words: Catalogue<TeacherWords> = (format) => ({
  title: 'Para docentes',
  help: [
    'Crea una clase, añade a sus alumnos e imprime sus tarjetas.',
    'En la página Lección, asigna una tarea y observa. Pulsa un alumno para ver su último intento. En Unidades hay lecciones listas.',
    'Destrezas muestra quién entiende qué. Con un toque, quienes comparten un hábito reciben una serie sobre él.',
    'Un alumno necesita ayuda tras tres errores seguidos. La mala suerte nunca es un error.',
    'El informe nombra los errores más comunes, cada uno con una idea para probar.',
    'Sin crear una clase, un enlace de tarea abre el mismo juego para todos.',
  ],
  pages: 'Páginas de esta clase',
  tabs: {
    lesson: 'Lección',
    wall: 'Mural',
    skills: 'Destrezas',
    lessons: 'Historial',
    units: 'Unidades',
    pupils: 'Alumnos',
    cards: 'Tarjetas',
    report: 'Informe',
    settings: 'Ajustes',
  },
  allClasses: 'Todas las clases',
  pause: {
    pause: 'Pausar todo',
    resume: 'Reanudar',
    paused: 'En pausa',
    on: 'Todas las pantallas están en pausa.',
    over: 'La clase puede seguir jugando.',
  },
  oldLink: {
    title: 'Este enlace de docente ya no funciona',
    about: 'Se sustituyó o se eliminó la clase. Quien tenga la clave del personal puede crear otro enlace.',
  },
  reconnecting: 'El servidor del aula no responde. El trabajo de los alumnos espera en sus dispositivos. Reintentando…',
  troubles: {
    offline: 'El servidor del aula no responde. Comprueba que esté en marcha e inténtalo de nuevo.',
    unavailable: 'El servidor no puede conectar con su base de datos. Inténtalo en un momento.',
    'no-server': 'No hay un servidor del aula en esta dirección.',
    'unknown-secret': 'Ese enlace o clave no funciona. Puede que se haya sustituido o que se haya eliminado su clase.',
    'too-many-tries': 'Ese enlace o clave no funciona. Puede que se haya sustituido o que se haya eliminado su clase.',
    'not-allowed': 'Eso no es un enlace de docente ni la clave del personal.',
    'not-found': 'Eso ya se ha eliminado.',
    'class-full': 'Una clase puede tener hasta 500 alumnos, contando a los retirados.',
    'bad-request': 'El servidor lo rechazó. Un nombre debe tener de 1 a 100 caracteres.',
    other: 'El servidor lo rechazó. Recarga la página e inténtalo de nuevo.',
  },
  hideNames: 'Ocultar nombres',
  numbered: (place) => `Alumno ${format.number(place)}`,
  cancel: 'Cancelar',
  done: 'Listo',
  save: 'Guardar',
  saved: 'Guardado.',
  copy: 'Copiar',
  copied: 'Copiado',
  ...start(format),
  ...lesson(format),
  ...assign(format),
  skills: skills(format),
  units: units(format),
  summary: summaryWords(format),
  ...manage(format),
  list: list(format),
  attempt: attempt(format),
  report: report(format),
  ...wall(format),
  homework: homework(format),
});
