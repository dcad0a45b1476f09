import './world.css';
import { later } from '../../../../web/ui/later.tsx';
import { trailScreens } from '../../../../web/ui/puzzles/screens.tsx';
import type { Screens } from '../../../../web/ui/screens.ts';
import { type NumberTypes, numberPuzzles } from '../../puzzles/game.ts';
import type { NumberWords } from '../../words/puzzles/trail.ts';
import { meadow } from '../art/Meadow.tsx';
import { Robot } from '../art/Robot.tsx';
import { yard } from '../art/Yard.tsx';

const MOODS = { ready: 'ready', glad: 'joy', puzzled: 'puzzled' } as const;

export const screens: Screens<NumberTypes, NumberWords> = trailScreens(numberPuzzles, {
  Backdrop: () => (
    <div class="np-backdrop">
      <div>{yard}</div>
      {meadow}
    </div>
  ),
  Host: ({ mood }) => (
    <div class="np-host">
      <Robot mood={MOODS[mood]} />
    </div>
  ),
  SkillIcon: later(async () => (await import('./art/SkillIcon.tsx')).SkillIcon),
  Reward: later(async () => (await import('./art/Train.tsx')).Train),
  skills: {
    'place-value': () => import('./place-value.tsx'),
    'number-line': () => import('./number-line.tsx'),
    estimate: () => import('./estimate.tsx'),
    middle: () => import('./middle.tsx'),
    mode: () => import('./mode.tsx'),
  },
});
