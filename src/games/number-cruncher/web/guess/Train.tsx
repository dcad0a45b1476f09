import './older.css';
import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { Icon } from '../../../../web/ui/Icon.tsx';
import type { CruncherView, Track } from '../../rules/types.ts';
import type { CruncherWords } from '../../words/choices.ts';
import { Cog } from '../art/Cog.tsx';
import { crate } from '../art/Crate.tsx';
import { times } from '../art/paper.tsx';
import { EmptyWagon, Wagon } from '../parts/Wagon.tsx';
import { useScrolledOff } from './useScrolledOff.ts';

interface Props {
  words: CruncherWords;
  view: CruncherView;
  index: number;
  state: 'solved' | 'open' | 'waiting';
  justSolved: boolean;
  aimed: number | undefined;
}

export function Train({ words, view, index: track, state, justSolved, aimed }: Props): JSX.Element {
  const { tries } = view;
  const { guesses } = view.tracks[track] as Track;
  const onSpares = state === 'open' && view.triesLeft === 0 && view.bank > 0;
  const train = useRef<HTMLOListElement>(null);
  const { gone, onScroll, turnRound } = useScrolledOff(train, guesses.length);
  const showsGone = gone !== undefined && (state === 'open' || justSolved);
  const wagons = useMemo(
    () =>
      guesses.map((guess, index) => {
        const latest = index === guesses.length - 1 && (state === 'open' || justSolved);
        return <Wagon key={guess.value} words={words} guess={guess} onSpare={index >= tries} latest={latest} />;
      }),
    [words, guesses, justSolved],
  );
  const load = aimed ? words.number(aimed) : '';
  const unused = times(Math.max(0, tries - guesses.length), (index) => guesses.length + index + 1);
  return (
    <div class={showsGone ? 'nc-siding outgrown' : 'nc-siding'}>
      {showsGone && (
        <button type="button" class="nc-older" data-gone={gone} onClick={turnRound}>
          <Icon name="up" />
          {guesses.slice(0, gone).map(({ value, answer }) => (
            <i key={value} class={answer} />
          ))}
          <span>{gone ? words.earlier(gone) : words.newest}</span>
        </button>
      )}
      <ol
        onScroll={onScroll}
        ref={train}
        class="nc-train"
        style={{ '--wagons': Math.max(tries, guesses.length + Number(onSpares)) }}
        aria-label={words.track(track + 1)}
      >
        {wagons}
        {unused.map((count) =>
          state === 'solved' ? (
            <li key={`spare ${count}`} class="nc-wagon spare">
              <Cog style={{ '--turn': count - guesses.length }} /> <small>{words.spare}</small>
            </li>
          ) : (
            <EmptyWagon key={`try ${count}`} next={state === 'open' && count === unused[0]} load={load} />
          ),
        )}
        {onSpares && (
          <EmptyWagon next load={load}>
            <Cog /> {words.spare}
          </EmptyWagon>
        )}
        {state === 'open' && guesses.length < tries && (
          <li class="nc-cargo" aria-hidden="true">
            {crate}
          </li>
        )}
      </ol>
    </div>
  );
}
