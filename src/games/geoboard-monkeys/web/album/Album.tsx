import { tryOpenRun } from '../../../../engine/open.ts';
import './album.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Step } from '../../../../engine/session.ts';
import { currentPlayer } from '../../../../web/platform/storage/players.ts';
import { runsOf } from '../../../../web/platform/storage/runs.ts';
import { Dialog } from '../../../../web/ui/Dialog.tsx';
import { useLoaded } from '../../../../web/ui/useLoaded.ts';
import { type AlbumPage, albumOf } from '../../rules/album.ts';
import { geoboardMonkeys } from '../../rules/game.ts';
import type { GeoboardTypes } from '../../rules/types.ts';
import { ShapeIcon } from '../figure/ShapeIcon.tsx';
import { Stars } from '../figure/Stars.tsx';
import type { GeoboardWords } from '../words.ts';
import { Picture } from './Picture.tsx';

type Runs = readonly { steps: readonly Step<GeoboardTypes>[] }[];

/** One shape's place. Pressing it leafs through the ones built, the latest first. */
function Sticker({ page: { shape, stars, built }, words }: { page: AlbumPage; words: GeoboardWords }): JSX.Element {
  const [turned, setTurned] = useState(0);
  const index = turned % Math.max(1, built.length);
  const figure = built[index];
  return (
    <li class={figure ? undefined : 'gm-missing'}>
      <span
        role="img"
        aria-label={figure ? words.screen.corners(figure.outline.map(words.point)) : words.screen.album.notBuilt}
      >
        {figure ? <Picture figure={figure} /> : <ShapeIcon shape={shape} />}
      </span>
      <b>{words.names[shape]}</b>
      <Stars count={stars} words={words} />
      {built.length > 1 && (
        <button type="button" data-repeatable onClick={() => setTurned(turned + 1)}>
          <span>{words.screen.album.page(index + 1, built.length)}</span>
          <span class="sr-only">{words.screen.album.another(words.names[shape])}</span>
        </button>
      )}
    </li>
  );
}

/** The shapes built in these runs, with their stars. */
export function Album({ runs, words }: { runs: Runs; words: GeoboardWords }): JSX.Element {
  const pages = albumOf(runs.map(({ steps }) => steps));
  return (
    <div class="gm-album">
      <ul>
        {pages.map((page) => (
          <Sticker key={page.shape} page={page} words={words} />
        ))}
      </ul>
      <p class="note">
        <b>
          {words.screen.album.stars(
            pages.reduce((total, { stars }) => total + stars, 0),
            pages.length * 3,
          )}
        </b>{' '}
        {words.screen.album.howStars}
      </p>
    </div>
  );
}

async function playersRuns(): Promise<Runs> {
  const player = currentPlayer.peek();
  const records = player ? await runsOf(player.id) : [];
  return records.flatMap(({ run }) => tryOpenRun(geoboardMonkeys, run) ?? []);
}

export function AlbumDialog({ words, onClose }: { words: GeoboardWords; onClose(): void }): JSX.Element {
  const runs = useLoaded(playersRuns, []);
  return (
    <Dialog title={words.screen.album.title} wide onClose={onClose}>
      {runs && <Album runs={runs} words={words} />}
    </Dialog>
  );
}
