import type { Catalogues } from '../index.ts';

export const spanish: Catalogues = {
  shell: () => import('./shell.ts'),
  'geoboard-monkeys': () => import('../../games/geoboard-monkeys/words/es/game.ts'),
  explore: () => import('../../games/geoboard-monkeys/words/es/explore.ts'),
  'number-cruncher': () => import('../../games/number-cruncher/words/es/game.ts'),
  'grinch-heist': () => import('../../games/whoville/words/es/heist.ts'),
  'whoville-guard': () => import('../../games/whoville/words/es/guard.ts'),
  'whoville-review': () => import('../../games/whoville/words/es/review.ts'),
  home: () => import('./home.ts'),
  players: () => import('./players.ts'),
  scores: () => import('./scores.ts'),
  progress: () => import('./progress.ts'),
  challenge: () => import('./challenge.ts'),
  terminal: () => import('./terminal.ts'),
  teacher: () => import('./teacher.ts'),
  pupil: () => import('./pupil.ts'),
};
