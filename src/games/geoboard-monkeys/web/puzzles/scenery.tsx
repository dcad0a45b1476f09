import { Icon } from '../../../../web/ui/Icon.tsx';
import type { TrailScreens } from '../../../../web/ui/puzzles/parts.ts';

export const scenery: Pick<TrailScreens, 'Backdrop' | 'Host' | 'SkillIcon' | 'Reward'> = {
  Backdrop: () => <div style={{ height: '100%', background: 'var(--sky)' }} />,
  Host: () => <Icon name="player" />,
  SkillIcon: () => <Icon name="star" />,
  Reward: ({ pieces }) => <p>{pieces.join()}</p>,
};
