import type { Catalogues } from '../index.ts';

export const spanish: Catalogues = {
  shell: () => import('./shell.ts'),
  'geoboard-monkeys': () => import('./geoboard-monkeys.ts'),
  explore: () => import('./explore.ts'),
  'number-cruncher': () => import('./number-cruncher.ts'),
  'grinch-heist': () => import('./grinch-heist.ts'),
  'whoville-guard': () => import('./whoville-guard.ts'),
  'whoville-review': () => import('./whoville-review.ts'),
  home: () => import('./home.ts'),
  players: () => import('./players.ts'),
  scores: () => import('./scores.ts'),
  progress: () => import('./progress.ts'),
  challenge: () => import('./challenge.ts'),
  terminal: () => import('./terminal.ts'),
  teacher: () => import('./teacher.ts'),
  pupil: () => import('./pupil.ts'),
};
