import { Icon } from '../../../../web/ui/Icon.tsx';
import { trailScreens } from '../../../../web/ui/puzzles/screens.tsx';
import type { Screens } from '../../../../web/ui/screens.ts';
import { type NumberTypes, numberPuzzles } from '../../puzzles/game.ts';
import type { NumberWords } from '../../words/puzzles/trail.ts';

export const screens: Screens<NumberTypes, NumberWords> = trailScreens(numberPuzzles, {
  Backdrop: () => <div style={{ height: '100%', background: 'var(--sky)' }} />,
  Host: () => <Icon name="player" />,
  SkillIcon: () => <Icon name="star" />,
  Reward: ({ pieces }) => <p>{pieces.join()}</p>,
  skills: { middle: () => import('./middle.tsx') },
});
