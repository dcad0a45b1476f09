import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { difficulties } from '../../../engine/game.ts';
import { loadCatalogue } from '../../../web/platform/language.ts';
import { later } from '../../../web/ui/later.tsx';
import type { Screens } from '../../../web/ui/screens.ts';
import { type GeoboardTypes, geoboardMonkeys } from '../rules/game.ts';
import { attemptText } from '../words/index.ts';
import type { GeoboardWords } from './words.ts';

const Album = later(async () => (await import('./album/Album.tsx')).Album);
const AlbumDialog = later(async () => (await import('./album/Album.tsx')).AlbumDialog);

function AlbumButton({ words }: { words: GeoboardWords }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        {words.screen.album.open}
      </button>
      {open && <AlbumDialog words={words} onClose={() => setOpen(false)} />}
    </>
  );
}

function StoryExtras({ words }: { words: GeoboardWords }): JSX.Element {
  return (
    <div class="actions">
      <a class="button" href="#/explore">
        {words.screen.explore}
      </a>
      <AlbumButton words={words} />
    </div>
  );
}

export const screens: Screens<GeoboardTypes, GeoboardWords> = {
  game: geoboardMonkeys,
  Opening: later(async () => (await import('./scenes/Opening.tsx')).Opening),
  StoryExtras,
  menus: ({ screen: { specialCases } }) => [
    {
      option: 'specialCases',
      label: specialCases.label,
      forTeachers: true,
      choices: [
        { value: 'retry', name: specialCases.retry },
        { value: 'accept', name: specialCases.accept },
      ],
    },
  ],
  Play: later(async () => (await import('./play/Play.tsx')).Play),
  Ending: later(async () => (await import('./scenes/Finale.tsx')).Finale),
  summary: {
    title: (words) => words.screen.album.thisGame,
    Panel: (run) => <Album words={run.words} runs={[run]} />,
  },
  EndingExtras: AlbumButton,
  onward({ words, options, result }) {
    const difficulty = difficulties[difficulties.indexOf(options.difficulty) + 1];
    if (result.outcome === 'lost' || !difficulty) return undefined;
    return { label: words.screen.nextForest(words.difficulties[difficulty].name), options: { ...options, difficulty } };
  },
  Keepsakes: Album,
  teller: async (words) => (await import('./teacher.tsx')).tellBoard(words, await loadCatalogue(attemptText)),
};
