import './tracks.css';
import './track-tabs.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { CruncherView, Track, TrackSolved } from '../../games/number-cruncher/types.ts';
import type { CruncherWords } from '../../text/en/number-cruncher.ts';
import { Icon } from '../controls/Icon.tsx';
import { Cog } from './art/Cog.tsx';
import { crate } from './art/Crate.tsx';
import { times } from './art/paper.tsx';
import { Wagon } from './Wagon.tsx';

interface Props {
  words: CruncherWords;
  view: CruncherView;
  solved: readonly TrackSolved[];
  onOpen(track: TrackSolved): void;
}

type State = 'solved' | 'open' | 'waiting';

interface TrainProps {
  words: CruncherWords;
  track: Track;
  name: string;
  state: State;
  tries: number;
  /** The next guess will take a spare. */
  onSpares: boolean;
  justSolved: boolean;
}

function Train({ words, track: { guesses }, name, state, tries, onSpares, justSolved }: TrainProps): JSX.Element {
  const train = useRef<HTMLOListElement>(null);
  // A train that has outgrown its track shows its newest wagons.
  useLayoutEffect(() => {
    if (guesses.length >= tries) train.current?.scrollTo(train.current.scrollWidth, train.current.scrollHeight);
  }, [guesses.length]);
  const unused = times(Math.max(0, tries - guesses.length), (index) => guesses.length + index + 1);
  return (
    <ol
      ref={train}
      class="nc-train"
      style={{ '--wagons': Math.max(tries, guesses.length + Number(onSpares)) }}
      aria-label={name}
      tabIndex={guesses.length >= tries ? 0 : undefined}
    >
      {guesses.map((guess, index) => (
        <Wagon
          key={guess.value}
          words={words}
          guess={guess}
          onSpare={index >= tries}
          latest={index === guesses.length - 1 && (state === 'open' || justSolved)}
        />
      ))}
      {unused.map((count) =>
        state === 'solved' ? (
          <li key={`spare ${count}`} class="nc-wagon spare">
            <Cog style={{ '--turn': count - guesses.length }} /> <small>{words.spare}</small>
          </li>
        ) : (
          <li key={`try ${count}`} class="nc-wagon empty" aria-hidden="true">
            {state === 'open' && words.tryNumber(count)}
          </li>
        ),
      )}
      {onSpares && (
        <li class="nc-wagon empty" aria-hidden="true">
          <Cog /> {words.spare}
        </li>
      )}
    </ol>
  );
}

const chartIcon = (
  <svg class="icon" viewBox="0 0 24 24" stroke-width="3.5" aria-hidden="true">
    <path d="M2 22v-7m5 7V11m10 11v-6m5 6v-9" opacity="0.4" />
    <path d="M12 22V2" />
  </svg>
);

function TrackRow({ words, view, solved, onOpen, index }: Props & { index: number }): JSX.Element {
  const { tries } = view;
  const track = view.tracks[index] as Track;
  const found = solved[index];
  const isOpen = index + 1 === view.track;
  const state = found ? 'solved' : isOpen ? 'open' : 'waiting';
  const name = words.track(index + 1);
  const onSpares = isOpen && view.triesLeft === 0 && view.bank > 0;
  const justSolved = index + 2 === view.track && view.tracks[index + 1]?.guesses.length === 0;
  // A guess redraws one train of the seven.
  const train = useMemo(
    () => <Train {...{ words, track, name, state, tries, onSpares, justSolved }} />,
    [words, track, state, onSpares, justSolved],
  );
  return (
    <li class={`nc-track ${state}`} aria-current={isOpen ? 'step' : undefined}>
      <p class="nc-sign">
        <small>{words.trackSign}</small> <b>{words.number(index + 1)}</b>
        {state === 'waiting' && <span class="sr-only">{words.trackWaiting}</span>}
      </p>
      <div class="nc-siding">{train}</div>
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

export function Tracks(props: Props): JSX.Element {
  const { words, view } = props;
  return (
    <ol
      class="nc-tracks"
      aria-label={words.tracks}
      data-tries={view.tries}
      style={{ '--tracks': view.tracks.length, '--longest': words.number(view.max - 1).length }}
    >
      {view.tracks.map((_, index) => (
        <TrackRow key={`${view.level} ${index}`} {...props} index={index} />
      ))}
    </ol>
  );
}
