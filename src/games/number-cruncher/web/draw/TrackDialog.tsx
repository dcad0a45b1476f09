import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../../../../web/ui/Dialog.tsx';
import { layoutOf } from '../../rules/levels.ts';
import type { Track } from '../../rules/types.ts';
import { Wagon } from '../parts/Wagon.tsx';
import { type DrawProps, DrawStory } from './DrawStory.tsx';

interface Props extends DrawProps {
  /** Of the draw's level. */
  tracks: readonly Track[];
  asks?: boolean;
  onClose(): void;
}

/** In order of size, so that the repeats stand together. */
function AllNumbers({ words, draw: { numbers, secret } }: DrawProps): JSX.Element {
  const sorted = [...numbers].sort((a, b) => a - b);
  const list = (side: number): string =>
    sorted
      .filter((value) => Math.sign(value - secret) === side)
      .map(words.number)
      .join('\u2003');
  return (
    <p>
      {list(-1)}&emsp;<mark>{list(0)}</mark>&emsp;{list(1)}
    </p>
  );
}

/** A solved track at full size: the numbers that made its secret, and its train. */
export function TrackDialog({ words, draw, tracks, asks, onClose }: Props): JSX.Element {
  const [listing, setListing] = useState(false);
  return (
    <Dialog wide title={words.draw.title(draw.track, draw.secret)} onClose={onClose}>
      <DrawStory words={words} draw={draw} asks={asks} />
      <ol class="nc-parked" aria-label={words.track(draw.track)}>
        {tracks[draw.track - 1]?.guesses.map((guess, index) => (
          <Wagon key={guess.value} words={words} guess={guess} onSpare={index >= layoutOf(draw.max).tries} />
        ))}
      </ol>
      <details class="nc-all-numbers" onToggle={(event) => setListing(event.currentTarget.open)}>
        <summary data-autofocus>{words.draw.all}</summary>
        {listing && <AllNumbers words={words} draw={draw} />}
      </details>
    </Dialog>
  );
}
