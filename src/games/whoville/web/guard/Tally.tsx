import type { JSX } from 'preact';
import { Icon } from '../../../../web/ui/Icon.tsx';
import { Status } from '../../../../web/ui/Status.tsx';
import { isOver, ROUNDS, STOPS_TO_WIN } from '../../rules/guard/actions.ts';
import type { GuardView } from '../../rules/guard/types.ts';
import type { GuardWords } from '../../words/guard.ts';
import { Shield } from '../art/Shield.tsx';
import { times } from '../art/shapes.tsx';
import { stakesOf } from './tension.ts';

export function RoundMark({ stopped }: { stopped?: boolean }): JSX.Element {
  if (stopped === undefined) return <span class="who-round" />;
  return (
    <span class={stopped ? 'who-round who-calm' : 'who-round who-noisy'}>
      <Icon name={stopped ? 'check' : 'cross'} />
    </span>
  );
}

/** The rounds, in the top bar, and the stops that are still needed. */
export function Tally({ words, view }: { words: GuardWords; view: GuardView }): JSX.Element {
  const stakes = stakesOf(view);
  const { safe, tooLate, toGo } = words.screen;
  const goal = stakes === 'safe' ? safe : stakes === 'too-late' ? tooLate : toGo(STOPS_TO_WIN - view.stops);
  return (
    <>
      <Status>
        <b class="who-count">{words.screen.round(view.round)}</b>
        <span class="who-rounds" aria-hidden="true">
          {times(ROUNDS, (round) => (
            <RoundMark key={round} stopped={view.stopped[round]} />
          ))}
        </span>
        {view.score > 0 && <span class="who-score">{words.score(view.score)}</span>}
      </Status>
      <p class="card who-stops" data-stakes={stakes}>
        <b>{words.screen.stops(view.stops)}</b> {view.round > 1 && !isOver(view) && <small>{goal}</small>}
        <span>
          {times(STOPS_TO_WIN, (stop) => (
            <Shield key={stop} earned={stop < view.stops} />
          ))}
        </span>
      </p>
    </>
  );
}
