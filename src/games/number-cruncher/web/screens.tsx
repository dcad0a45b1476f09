import { loadCatalogue } from '../../../web/platform/language.ts';
import { later } from '../../../web/ui/later.tsx';
import type { Screens } from '../../../web/ui/screens.ts';
import { type CruncherTypes, numberCruncher } from '../rules/game.ts';
import type { CruncherWords } from '../words/choices.ts';
import { attemptText } from '../words/index.ts';

export const screens: Screens<CruncherTypes, CruncherWords> = {
  game: numberCruncher,
  Opening: later(async () => (await import('./covers/Opening.tsx')).Opening),
  menus: ({ finishLine }) => [
    {
      option: 'levels',
      label: finishLine.label,
      choices: [
        { value: undefined, name: finishLine.endless },
        { value: 3, name: finishLine.threeLevels },
      ],
    },
  ],
  Play: later(async () => (await import('./Play.tsx')).Play),
  Ending: later(async () => (await import('./covers/Ending.tsx')).Ending),
  Keepsakes: later(async () => (await import('./keepsakes/Keepsakes.tsx')).Keepsakes),
  teller: async (words) => (await import('./teacher.tsx')).tellGuess(words, await loadCatalogue(attemptText)),
};
