import type { JSX } from 'preact';
import { Icon } from '../../../../web/ui/Icon.tsx';
import { Status } from '../../../../web/ui/Status.tsx';
import { ROUNDS, STOPS_TO_WIN } from '../../rules/guard/actions.ts';
import type { GuardView } from '../../rules/guard/types.ts';
import type { GuardScreenWords } from '../../words/en/guard-screen.ts';
import { Shield } from '../art/Shield.tsx';
import { times } from '../art/shapes.tsx';

export function RoundMark({ stopped }: { stopped: boolean }): JSX.Element {
  return (
    <span class={stopped ? 'who-round who-calm' : 'who-round who-noisy'}>
      <Icon name={stopped ? 'check' : 'cross'} />
    </span>
  );
}

/** The rounds, in the top bar, and the stops that are still needed. */
export function Tally({ words, view }: { words: GuardScreenWords; view: GuardView }): JSX.Element {
  const needed = STOPS_TO_WIN - view.stops;
  return (
    <>
      <Status>
        <b class="who-count">{words.round(view.round)}</b>
        <span class="who-rounds" aria-hidden="true">
          {times(ROUNDS, (round) => {
            const stopped = view.stopped[round];
            return stopped === undefined ? (
              <span key={round} class="who-round" />
            ) : (
              <RoundMark key={round} stopped={stopped} />
            );
          })}
        </span>
        <span class="who-score">{words.score(view.score)}</span>
      </Status>
      <p class="card who-stops">
        <b>{words.stops(view.stops)}</b>{' '}
        <small>{needed > ROUNDS - view.stopped.length ? words.tooLate : words.toGo(needed)}</small>
        <span>
          {times(STOPS_TO_WIN, (stop) => (
            <Shield key={stop} earned={stop < view.stops} />
          ))}
        </span>
      </p>
    </>
  );
}
