import { later } from '../../../../web/ui/later.tsx';
import type { TrailScreens } from '../../../../web/ui/puzzles/parts.ts';
import { Host } from './forest/Host.tsx';
import { Riverside } from './forest/Riverside.tsx';

export const scenery: Pick<TrailScreens, 'Backdrop' | 'Host' | 'SkillIcon' | 'Reward'> = {
  Backdrop: Riverside,
  Host,
  SkillIcon: later(async () => (await import('./forest/SkillIcon.tsx')).SkillIcon),
  Reward: later(async () => (await import('./forest/Treehouse.tsx')).Treehouse),
};
