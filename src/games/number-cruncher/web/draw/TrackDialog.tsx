import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../../../../web/ui/Dialog.tsx';
import type { Guess } from '../../rules/types.ts';
import { Wagon } from '../parts/Wagon.tsx';
import { type DrawProps, DrawStory } from './DrawStory.tsx';

interface Props extends DrawProps {
  guesses: readonly Guess[];
  tries: number;
  onClose(): void;
}

/** In order of size, so that the repeats stand together. */
function AllNumbers({ words, draw: { numbers, secret } }: DrawProps): JSX.Element {
  const sorted = [...numbers].sort((a, b) => a - b);
  const list = (keep: (value: number) => boolean): string => sorted.filter(keep).map(words.number).join('\u2003');
  return (
    <p>
      {list((value) => value < secret)}
      {'\u2003'}
      <mark>{list((value) => value === secret)}</mark>
      {'\u2003'}
      {list((value) => value > secret)}
    </p>
  );
}

/** A solved track at full size: its train, and the numbers that made its secret. */
export function TrackDialog({ words, draw, guesses, tries, onClose }: Props): JSX.Element {
  const [listing, setListing] = useState(false);
  return (
    <Dialog wide title={words.draw.title(draw.track, draw.secret)} onClose={onClose}>
      <ol class="nc-parked" aria-label={words.track(draw.track)}>
        {guesses.map((guess, index) => (
          <Wagon key={guess.value} words={words} guess={guess} onSpare={index >= tries} />
        ))}
      </ol>
      <DrawStory words={words} draw={draw} />
      <details class="nc-all-numbers" onToggle={(event) => setListing(event.currentTarget.open)}>
        <summary data-autofocus>{words.draw.all}</summary>
        {listing && <AllNumbers words={words} draw={draw} />}
      </details>
    </Dialog>
  );
}
