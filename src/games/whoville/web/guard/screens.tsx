import { loadCatalogue } from '../../../../web/platform/language.ts';
import { later } from '../../../../web/ui/later.tsx';
import type { Screens } from '../../../../web/ui/screens.ts';
import { whovilleGuard } from '../../rules/guard/game.ts';
import type { GuardTypes } from '../../rules/guard/types.ts';
import type { GuardWords } from '../../words/guard.ts';
import { attemptText } from '../../words/index.ts';
import { sharedScreens } from '../screens.tsx';
import { blocksOf, lootOf } from './show.ts';

const EndingScene = later(async () => (await import('../ending/Endings.tsx')).EndingScene);

export const screens: Screens<GuardTypes, GuardWords> = {
  ...sharedScreens<GuardTypes>('whoville-guard'),
  game: whovilleGuard,
  Opening: later(async () => (await import('../story/Opening.tsx')).GuardOpening),
  Play: later(async () => (await import('./Play.tsx')).Play),
  Ending({ words, steps, result }) {
    const blocks = blocksOf(steps);
    const last = blocks.at(-1);
    const ending = result.christmasSaved ? 'saved' : 'lost';
    return <EndingScene ending={ending} stolen={lootOf(blocks)} caption={last && words.log(last)} />;
  },
  Keepsakes: later(async () => (await import('../keepsakes/GuardKeepsakes.tsx')).Keepsakes),
  teller: async (words) => (await import('../teacher.tsx')).tellWatch(words, await loadCatalogue(attemptText)),
};
