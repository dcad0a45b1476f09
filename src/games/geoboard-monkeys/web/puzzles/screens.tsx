import { Icon } from '../../../../web/ui/Icon.tsx';
import { trailScreens } from '../../../../web/ui/puzzles/screens.tsx';
import type { Screens } from '../../../../web/ui/screens.ts';
import { type ShapeTypes, shapePuzzles } from '../../puzzles/game.ts';
import type { ShapeTrailWords } from '../../words/puzzles/trail.ts';

export const screens: Screens<ShapeTypes, ShapeTrailWords> = trailScreens(shapePuzzles, {
  Backdrop: () => <div style={{ height: '100%', background: 'var(--sky)' }} />,
  Host: () => <Icon name="player" />,
  SkillIcon: () => <Icon name="star" />,
  Reward: ({ pieces }) => <p>{pieces.join()}</p>,

  skills: {
    build: () => import('./build.tsx'),
    mirror: () => import('./mirror.tsx'),
    area: () => import('./area.tsx'),
    coordinates: () => import('./coordinates.tsx'),
    'find-all': () => import('./find-all.tsx'),
  },
});
