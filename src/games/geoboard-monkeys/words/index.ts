import type { Translated } from '../../../text/index.ts';
import type { ExploreWords } from './en/explore.ts';
import type { GeoboardWords } from './en/game.ts';
import type { AttemptWords } from './en/teacher.ts';
import type { GeoboardTyping } from './en/typing.ts';
import type { ShapeTrailWords } from './puzzles/trail.ts';

export const geoboardText: Translated<GeoboardWords> = {
  en: () => import('./en/game.ts'),
  es: () => import('./es/game.ts'),
};
export const exploreText: Translated<ExploreWords> = {
  en: () => import('./en/explore.ts'),
  es: () => import('./es/explore.ts'),
};
export const typingText: Translated<GeoboardTyping> = {
  en: () => import('./en/typing.ts'),
  es: () => import('./es/typing.ts'),
};
export const attemptText: Translated<AttemptWords> = {
  en: () => import('./en/teacher.ts'),
  es: () => import('./es/teacher.ts'),
};
export const shapeText: Translated<ShapeTrailWords> = {
  en: () => import('./en/puzzles.ts'),
  es: () => import('./es/puzzles.ts'),
};
