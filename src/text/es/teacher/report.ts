import type { ReportWords } from '../../en/teacher/report.ts';
import type { Catalogue } from '../../format.ts';

const MOMENT = { dateStyle: 'medium', timeStyle: 'short' } as const;

export const report: Catalogue<ReportWords> = ({ number, plural, list, date }) => ({
  period: 'Período',
  periods: { lesson: 'Esta lección', all: 'Todas las lecciones' },
  allGames: 'Todos los juegos',
  workbook: 'Descargar para Excel',
  csv: 'CSV',
  saveCsv: 'Descargar CSV',
  print: 'Imprimir informe',
  title: (name) => `Informe de ${name}`,
  span: (from, to) => `Del ${date(from, MOMENT)} al ${date(to, MOMENT)}`,
  mistakes: 'Qué enseñar ahora',
  nobodyYet: 'Nadie ha jugado todavía. Aquí verás los errores más comunes, cada uno con una idea para probar.',
  noMistakes: 'Nadie ha cometido un error que los juegos sepan nombrar.',
  howOften: (game, times, pupils) =>
    [
      game,
      plural(pupils, { one: '# alumno', other: '# alumnos' }),
      plural(times, { one: 'una vez', other: '# veces' }),
    ].join(' · '),
  who: 'Quiénes:',
  names: (names) => list(names),
  times: (what, count) => (count > 1 ? `${what} (${number(count)})` : what),
  example: (name) => `Un ejemplo de ${name}`,
  notPlayed: 'Quién no ha jugado',
  allPlayed: 'Todos han jugado.',
  measure: (name, about) => `${name}: ${about}`,
  percent: (share) => number(share, { style: 'percent' }),
  unmeasured: 'Aún es pronto',
  measured: 'Jugadas medidas',
  furthest: 'Mayor avance',
  attempts: 'Intentos',
  sets: 'Series empezadas',
  hints: 'Pistas',
  commonest: 'Error más común',
  noMistake: 'Ninguno',
  fair: (fewest) =>
    `Estas cifras miden el razonamiento, nunca la rapidez ni la suerte. La jugada que sigue a una pista no se mide, y un porcentaje necesita ${number(fewest)} jugadas medidas.`,
  played: 'Jugó',
  yes: 'sí',
  no: 'no',
  runs: 'Partidas empezadas',
  levels: 'Máximo de niveles completados',
});
