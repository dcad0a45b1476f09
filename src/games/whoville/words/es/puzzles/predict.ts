import type { Catalogue } from '../../../../../text/format.ts';
import type { PredictSentences } from '../../en/puzzles/predict.ts';

export const predict: Catalogue<PredictSentences> = ({ number }) => ({
  about: {
    name: 'Predice',
    can: 'Usa una probabilidad para predecir cuántas veces pasará algo, más o menos',
    atHome:
      'Pregunte cuántos seises espera en 30 tiradas de un dado. Tiren, anoten y comenten por qué se acerca a 5 sin tener que ser 5.',
  },
  prompt: {
    sack: (draws) => `Saca y devuelve ${number(draws)} veces. ¿Cuántos regalos esperas?`,
    wheel: (draws) => `Gira ${number(draws)} veces. ¿Cuántos regalos esperas?`,
  },
  nudge: (total, draws) =>
    `¿Cuántos regalos en ${number(total)} intentos? ¿Cuántas veces cabe ${number(total)} en ${number(draws)}?`,
  field: (draws) => `Regalos de ${number(draws)}`,
  slider: 'Desliza hasta tu predicción',
  tooMany: (draws) => `Solo hay ${number(draws)} intentos.`,
  right: (presents, total, best, draws) =>
    `${number(presents)} de cada ${number(total)} son unos ${number(best)} de ${number(draws)}.`,
  spotOn: '¡Justo lo que salió!',
  near: (wins) => `Sacó ${number(wins)}, que está cerca.`,
  far: (wins) => `Esta vez sacó ${number(wins)}. ¡Es pura suerte!`,
  lucky: (wins) => `Esta vez sacó ${number(wins)} por casualidad.`,
  wrong: {
    'fifty-fifty': 'Eso es la mitad de los intentos. ¿La mitad son regalos?',
    'gave-the-count': 'Esos son los que ves. Cada uno puede salir muchas veces.',
    'wrong-part': 'Esos son los calcetines que esperas. ¡Él quiere regalos!',
  },
  tooHigh: 'Son demasiados para la parte de regalos que hay.',
  tooLow: 'Son muy pocos para la parte de regalos que hay.',
  why: (draws, groups, total) =>
    `${number(draws)} intentos forman ${number(groups)} grupos de ${number(total)}. Cada cosa sale más o menos una vez por grupo.`,
  mistakes: {
    'gave-the-count': {
      name: 'Dio los que hay',
      child: 'Lo que se devuelve puede volver a salir.',
      tip: 'Ponga 1 moneda y 1 botón en un vaso. Saquen y devuelvan 10 veces. ¿Cuántas veces salió esa única moneda?',
    },
  },
  habits: { 'gave-the-count': 'Espera tantos premios como hay en la bolsa, sin mirar cuántos intentos son' },
});
