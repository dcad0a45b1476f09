import { trailScreens } from '../../../../web/ui/puzzles/screens.tsx';
import type { Screens } from '../../../../web/ui/screens.ts';
import { type ShapeTypes, shapePuzzles } from '../../puzzles/game.ts';
import type { ShapeTrailWords } from '../../words/puzzles/trail.ts';
import { scenery } from './scenery.tsx';

export const screens: Screens<ShapeTypes, ShapeTrailWords> = trailScreens(shapePuzzles, {
  ...scenery,
  skills: {
    spot: () => import('./spot.tsx'),
    build: () => import('./build.tsx'),
    angles: () => import('./angles.tsx'),
    mirror: () => import('./mirror.tsx'),
    area: () => import('./area.tsx'),
    coordinates: () => import('./coordinates.tsx'),
    'find-all': () => import('./find-all.tsx'),
  },
});
