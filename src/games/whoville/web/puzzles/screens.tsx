import { village } from './village.tsx';
import './trail.css';
import { later } from '../../../../web/ui/later.tsx';
import { trailScreens } from '../../../../web/ui/puzzles/screens.tsx';
import type { Screens } from '../../../../web/ui/screens.ts';
import { type ChanceTypes, chancePuzzles } from '../../puzzles/game.ts';
import type { ChanceWords } from '../../words/puzzles/trail.ts';
import '../art/cast.css';
import { Dog } from '../art/Dog.tsx';
import { drifts, Night } from '../art/Night.tsx';

export const screens: Screens<ChanceTypes, ChanceWords> = trailScreens(chancePuzzles, {
  Backdrop: () => (
    <div class="odds-backdrop">
      <div>
        <Night dawn={0.3} moonless />
        {village}
      </div>
      <div>{drifts}</div>
    </div>
  ),
  Host: ({ mood }) => (
    <div key={mood} class={`odds-host odds-${mood}`}>
      <Dog mood="happy" />
    </div>
  ),
  SkillIcon: later(async () => (await import('./SkillIcon.tsx')).SkillIcon),
  Reward: later(async () => (await import('./LitStreet.tsx')).LitStreet),
  skills: {
    likelihood: () => import('./likelihood.tsx'),
    'count-the-chance': () => import('./count-the-chance.tsx'),
    'better-sack': () => import('./better-sack.tsx'),
    'paint-the-wheel': () => import('./paint-the-wheel.tsx'),
    'next-draw': () => import('./next-draw.tsx'),
    predict: () => import('./predict.tsx'),
  },
});
