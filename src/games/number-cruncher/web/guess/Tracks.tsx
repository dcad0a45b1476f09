import { chartIcon } from '../draw/DrawStory.tsx';
import './tracks.css';
import './track-tabs.css';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Icon } from '../../../../web/ui/Icon.tsx';
import type { CruncherView, TrackSolved } from '../../rules/types.ts';
import type { CruncherWords } from '../../words/choices.ts';
import { crate } from '../art/Crate.tsx';
import { Engine } from '../art/Engine.tsx';
import { Train } from './Train.tsx';

interface Props {
  words: CruncherWords;
  view: CruncherView;
  solved: readonly TrackSolved[];
  /** The number being typed. */
  aimed: number | undefined;
  onOpen(track: TrackSolved): void;
}

function isJustSolved({ track, tracks }: CruncherView, index: number): boolean {
  return index + 2 === track && tracks[index + 1]?.guesses.length === 0;
}

function TrackRow({ words, view, solved, aimed, onOpen, index }: Props & { index: number }): JSX.Element {
  const found = solved[index];
  const isOpen = index + 1 === view.track;
  const state = found ? 'solved' : isOpen ? 'open' : 'waiting';
  const justSolved = isJustSolved(view, index);
  return (
    <li
      class={`nc-track ${state}${justSolved ? ' just-solved' : ''}`}
      style={{ '--track': index + 1 }}
      aria-current={isOpen ? 'step' : undefined}
    >
      <p class="nc-sign">
        <small class={state === 'waiting' ? 'sr-only' : undefined}>{words.trackSign}</small>{' '}
        <b>{words.number(index + 1)}</b>
        {state === 'waiting' && <span class="sr-only">{words.trackWaiting}</span>}
      </p>
      {isOpen && <Engine word={words.trackSign} number={words.number(index + 1)} />}
      <Train {...{ words, view, index, state, justSolved, aimed }} />
      {found ? (
        <button
          type="button"
          class="nc-cargo"
          aria-label={words.draw.title(found.track, found.secret)}
          aria-haspopup="dialog"
          onClick={() => onOpen(found)}
        >
          {chartIcon}
          <Icon name="check" />
          <b>{words.number(found.secret)}</b>
        </button>
      ) : (
        <div class="nc-cargo">{crate}</div>
      )}
    </li>
  );
}

/** A press redraws only the track that it changes. */
function StillTrackRow(props: Props & { index: number }): JSX.Element {
  const { words, view, index, aimed } = props;
  const isOpen = index + 1 === view.track;
  return useMemo(
    () => <TrackRow {...props} />,
    [words, view.tracks[index], isOpen, isOpen && aimed, isJustSolved(view, index)],
  );
}

export function Tracks(props: Props): JSX.Element {
  const { words, view } = props;
  return (
    <ol
      class="nc-tracks"
      aria-label={words.tracks}
      data-tries={view.tries}
      data-long={view.max > 10_000 || undefined}
      style={{ '--tracks': view.tracks.length, '--longest': words.number(view.max - 1).length }}
    >
      {view.tracks.map((_, index) => (
        <StillTrackRow key={`${view.level} ${index}`} {...props} index={index} />
      ))}
    </ol>
  );
}
