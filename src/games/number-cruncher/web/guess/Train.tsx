import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { CruncherView, Track } from '../../rules/types.ts';
import type { CruncherWords } from '../../words/choices.ts';
import { Cog } from '../art/Cog.tsx';
import { crate } from '../art/Crate.tsx';
import { times } from '../art/paper.tsx';
import { EmptyWagon, Wagon } from '../parts/Wagon.tsx';

/** A train that has outgrown its track shows its newest wagon, and can be scrolled by keyboard. */
function keepInView(train: HTMLElement, guesses: number): () => void {
  const observer = new ResizeObserver(() => {
    const newest = train.children[guesses - 1] as HTMLElement | undefined;
    const last = [...train.querySelectorAll<HTMLElement>('.nc-wagon')].at(-1) as HTMLElement;
    const fits = last.offsetLeft + last.offsetWidth <= train.clientWidth && train.scrollHeight <= train.clientHeight;
    if (fits) train.removeAttribute('tabindex');
    else train.tabIndex = 0;
    if (!newest) return;
    const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = newest;
    // Sideways there is room for the next wagon too.
    const left = fits ? 0 : offsetLeft + 2.2 * offsetWidth - train.clientWidth;
    train.scrollTo(left, offsetTop + offsetHeight + 12 - train.clientHeight);
  });
  observer.observe(train);
  return () => observer.disconnect();
}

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
  useLayoutEffect(() => keepInView(train.current as HTMLElement, guesses.length), [guesses.length, state]);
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
    <ol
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
          <EmptyWagon key={`try ${count}`} next={state === 'open' && count === unused[0]} load={load}>
            {state === 'open' && words.tryNumber(count)}
          </EmptyWagon>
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
  );
}
