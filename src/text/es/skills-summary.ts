import type { SummaryWords } from '../en/skills-summary.ts';
import type { Format } from '../format.ts';

export const summaryWords = ({ number, list }: Format): SummaryWords => ({
  secure: 'Ya sabe',
  secureAbout: 'Acertó cinco de los últimos seis retos a la primera y sin pista.',
  noneSecure: 'Nada todavía. Hace falta acertar cinco de los últimos seis retos a la primera y sin pista.',
  strengths: (names) => list(names),
  working: 'Está practicando',
  noneWorking: 'Nada por ahora. ¡Toca una parada nueva del mapa!',
  alone: (count, of) => `${number(count)} de ${number(of)} bien sin ayuda`,
  starting: (count, of) =>
    of === 0 ? 'Acaba de empezar' : `Acaba de empezar: ${number(count)} de ${number(of)} bien sin ayuda`,
  habit: (skill) => `Un error que se repite: ${skill}`,
  seen: (count, of) => `Apareció en ${number(count)} de los últimos ${number(of)} retos que podían mostrarlo.`,
  atHome: 'Para probar en casa',
});
