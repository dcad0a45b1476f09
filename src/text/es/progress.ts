import type { ProgressWords } from '../en/progress.ts';
import type { Catalogue } from '../format.ts';
import { summaryWords } from './skills-summary.ts';

export const words: Catalogue<ProgressWords> = (format) => {
  const percent = (share: number) => format.number(share, { style: 'percent' });
  return {
    title: 'Mi progreso',
    help: [
      'Esta página crece cuando juegas.',
      'Cada gráfica muestra cómo piensas, no tu suerte.',
      'Enséñasela a una persona mayor, o imprímela.',
    ],
    asOf: (time) => `Recess Arcade, ${format.date(time)}`,
    print: 'Imprimir',
    totals: {
      played: (count) => format.plural(count, { one: 'partida jugada', other: 'partidas jugadas' }),
      won: (count) => format.plural(count, { one: 'partida ganada', other: 'partidas ganadas' }),
      sets: (count) => format.plural(count, { one: 'ronda de retos', other: 'rondas de retos' }),
    },
    skills: summaryWords(format),
    empty: {
      title: '¡Tu historia empieza aquí!',
      whose: '¿De quién es el progreso?',
      about: 'Juega a lo que quieras y esta página se irá llenando.',
      promises: { star: 'Estrellas y medallas', chart: 'Gráficas de tus avances', bulb: 'Consejos para ti' },
    },
    notPlayed: 'Aún no has jugado',
    replaying: 'Repasando tus partidas…',
    skipped: (count) =>
      format.plural(count, {
        one: '# partida está dañada o es de una versión más nueva. Aquí solo cuentan sus puntos.',
        other: '# partidas están dañadas o son de una versión más nueva. Aquí solo cuentan sus puntos.',
      }),
    chart: {
      percent,
      day: (time) => format.date(time, { month: 'short', day: 'numeric' }),
      values: (skills) => `Habilidad, del principio a hoy: ${format.list(skills.map(percent))}.`,
      change: (first, latest) => `Empezaste con ${percent(first)}. Ahora tienes ${percent(latest)}.`,
      single: (skill) => `Tienes ${percent(skill)}. ¡Juega otra vez para trazar una línea!`,
      each: 'Cada punto es una partida.',
      grouped: 'Cada punto es la media de una o más partidas seguidas.',
      restsOn: (moves) => `Sale de ${format.number(moves)} jugadas sin pista.`,
      restOn: (first, latest) => `Salen de ${format.number(first)} y ${format.number(latest)} jugadas sin pista.`,
      tooFew: (moves, fewest) =>
        `Tu gráfica necesita ${fewest} jugadas sin pista que muestren esta habilidad. Llevas ${moves}.`,
    },
    advice: {
      commonest: 'El error más común',
      made: (mistake, times) => `${mistake} (${format.plural(times, { one: '#\u00a0vez', other: '#\u00a0veces' })})`,
      none: '¡Ninguno por ahora!',
      toTry: 'Para probar con una persona mayor',
      explain: 'Juega por turnos con alguien. Antes de cada jugada, di por qué la eliges.',
      playOn: 'Juega una partida entera con alguien. Luego vuelve a por un consejo.',
    },
  };
};
