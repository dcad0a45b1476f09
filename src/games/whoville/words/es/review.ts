import type { Catalogue } from '../../../../text/format.ts';
import type { ReviewSentences } from '../en/review.ts';
import { wheelNames } from './wheel.ts';

const POINTS = { one: '# punto porcentual', other: '# puntos porcentuales' };

export const words: Catalogue<ReviewSentences> = (format) => ({
  verdicts: {
    'won-well': '¡Ganaste, y elegiste bien!',
    'won-by-luck': '¡Ganaste, pero tuviste suerte!',
    'lost-by-luck': '¡Perdiste, pero elegiste bien!',
    'lost-by-choice': 'Perdiste. ¡Con otras decisiones puedes ganar!',
    'won-with-hints': '¡Ganaste, con ayuda de las pistas!',
    'lost-with-hints': 'Perdiste. ¡Ni las pistas vencen a la mala suerte!',
  },
  caption: 'Tu probabilidad de ganar, si desde ahí hacías las mejores jugadas',
  start: 'Inicio',
  choices: 'Decisiones',
  choice: 'Tu decisión',
  luck: 'Suerte',
  end: 'Final',
  flatIsBest: 'Una línea plana es la mejor jugada.',
  story: 'Qué pasó',
  percent: (points) => format.number(points / 100, { style: 'percent' }),
  change: (change) => format.number(change, { signDisplay: 'exceptZero' }).replace('-', '−'),
  turns: {
    'grinch-heist': {
      heading: 'Turno',
      chart: 'Tu probabilidad de ganar. ¡Elige un turno!',
      pick: 'Mira un turno',
      name: (turn) => `Turno ${turn}`,
      costliest: (turn) => `El turno ${turn} te costó más`,
    },
    'whoville-guard': {
      heading: 'Ronda',
      chart: 'Tu probabilidad de ganar. ¡Elige una ronda!',
      pick: 'Mira una ronda',
      name: (turn) => `Ronda ${turn}`,
      costliest: (turn) => `La ronda ${turn} te costó más`,
    },
  },
  moments: { own: 'Tu mejor jugada', hinted: 'Con una pista', lucky: '¡Qué suerte!', unlucky: '¡Mala suerte!' },
  seeChart: 'Ver la gráfica',
  tryAgain: 'Probar otra vez',
  wheelNames,
  clues: { here: 'La Lupa dijo aquí.', lower: 'La Lupa dijo menor.', higher: 'La Lupa dijo mayor.' },
  sums: {
    began: (chance) => `Tu probabilidad de ganar empezó en ${chance}.`,
    gaveAway: (points) => `Tus decisiones te costaron ${format.plural(points, POINTS)}.`,
    keptAll: 'Tus decisiones no te costaron nada.',
    luckGave: (points) => `La suerte te dio ${format.plural(points, POINTS)}.`,
    luckTook: (points) => `La suerte te quitó ${format.plural(points, POINTS)}.`,
    luckEven: 'La suerte no dio ni quitó.',
    makes: (chance) => `Eso da ${chance}.`,
  },
  chose: (move) => `Tú: ${move}`,
  better: (move) => `Mejor: ${move}`,
  grades: {
    best: '¡No había jugada mejor!',
    hinted: 'Aquí te ayudó una pista.',
    slip: 'No fue la mejor jugada, pero costó poco.',
    'already-won': 'Ya tenías la victoria asegurada.',
    'already-lost': 'Ya era tarde para ganar.',
  },
  fatal: '¡Así era seguro que te atraparan!',
  weakerReward: { name: 'Poder más flojo', child: 'El otro lo para más veces en las rondas que quedan.' },
  rolls: { hit: (roll) => `Sacaste un ${roll}.`, miss: (roll) => `Sacaste un ${roll} y fallaste.` },
  stopped: 'Lo paraste.',
  wentTo: (house) => `Fue a la casa ${house}.`,
  deals: { gift: 'Luego, un poder y huellas nuevas.', plain: 'Luego, huellas nuevas.' },
  noLuck: 'Sin dado y sin ruleta. ¡Todo dependió de ti!',
});
