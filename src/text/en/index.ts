const catalogues = {
  shell: () => import('./shell.ts'),
  'geoboard-monkeys': () => import('../../games/geoboard-monkeys/words/en/game.ts'),
  explore: () => import('../../games/geoboard-monkeys/words/en/explore.ts'),
  'number-cruncher': () => import('../../games/number-cruncher/words/en/game.ts'),
  'grinch-heist': () => import('../../games/whoville/words/en/heist.ts'),
  'whoville-guard': () => import('../../games/whoville/words/en/guard.ts'),
  'whoville-review': () => import('../../games/whoville/words/en/review.ts'),
  home: () => import('./home.ts'),
  players: () => import('./players.ts'),
  scores: () => import('./scores.ts'),
  progress: () => import('./progress.ts'),
  challenge: () => import('./challenge.ts'),
  terminal: () => import('./terminal.ts'),
  teacher: () => import('./teacher.ts'),
  pupil: () => import('./pupil.ts'),
};

/** One catalogue for each game, under its id, and one for each other page. A page loads only those it shows. */
export const english: typeof catalogues = catalogues;
