import { loadCatalogue } from '../../../../web/platform/language.ts';
import { later } from '../../../../web/ui/later.tsx';
import type { Screens } from '../../../../web/ui/screens.ts';
import { grinchHeist } from '../../rules/heist/game.ts';
import type { HeistTypes } from '../../rules/heist/types.ts';
import type { HeistWords } from '../../words/heist.ts';
import { attemptText } from '../../words/index.ts';
import { sharedScreens } from '../screens.tsx';
import { turnOf } from './show.ts';

const EndingScene = later(async () => (await import('../ending/Endings.tsx')).EndingScene);

export const screens: Screens<HeistTypes, HeistWords> = {
  ...sharedScreens<HeistTypes>('grinch-heist'),
  game: grinchHeist,
  Opening: later(async () => (await import('../story/Opening.tsx')).HeistOpening),
  Play: later(async () => (await import('./Play.tsx')).Play),
  Ending({ words, view, steps, result }) {
    const turn = turnOf(steps.at(-1)?.events ?? []);
    const caption = turn && words.log(turn.acted, turn.spun);
    return <EndingScene ending={result.ending} stolen={view.stolen} caption={caption} />;
  },
  Keepsakes: later(async () => (await import('../keepsakes/HeistKeepsakes.tsx')).Keepsakes),
  teller: async (words) => (await import('../teacher.tsx')).tellHeist(words, await loadCatalogue(attemptText)),
};
