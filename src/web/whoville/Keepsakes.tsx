import './endings.css';
import type { JSX } from 'preact';
import { isOver, ROUNDS, STOPS_TO_WIN } from '../../games/whoville/guard/actions.ts';
import type { GuardTypes } from '../../games/whoville/guard/types.ts';
import { endingOf } from '../../games/whoville/heist/actions.ts';
import type { HeistTypes } from '../../games/whoville/heist/types.ts';
import { WHEEL_COUNTS } from '../../games/whoville/heist/wheel.ts';
import type { HeistWords } from '../../text/en/grinch-heist.ts';
import type { GuardWords } from '../../text/en/whoville-guard.ts';
import type { RunProps } from '../flow/screens.ts';
import { NeighborHead } from './art/Neighbor.tsx';
import { Art, times } from './art/shapes.tsx';
import { ThiefHead } from './art/ThiefHead.tsx';
import { Shield } from './guard/Shield.tsx';
import { EventBadge } from './heist/Wheel.tsx';

interface Keepsake {
  name: string;
  picture: JSX.Element;
  earned: boolean;
}

function Shelf({ title, items }: { title(earned: number, total: number): string; items: Keepsake[] }): JSX.Element {
  return (
    <div class="who-shelf">
      <h3>{title(items.filter((item) => item.earned).length, items.length)}</h3>
      <ul>
        {items.map(({ name, picture, earned }) => (
          <li key={name} class={earned ? undefined : 'who-unearned'} aria-hidden={!earned}>
            {picture}
            {earned ? name : '?'}
          </li>
        ))}
      </ul>
    </div>
  );
}

const moods = { stolen: 'glad', caught: 'shocked', dawn: 'glum' } as const;

export function HeistKeepsakes({
  words,
  runs,
}: {
  words: HeistWords;
  runs: readonly RunProps<HeistTypes>[];
}): JSX.Element {
  const events = runs.flatMap((run) => run.steps.flatMap((step) => step.events));
  const endings = (['stolen', 'caught', 'dawn'] as const).map((ending) => ({
    name: words.screen.endings[ending],
    picture: (
      <Art box="-96 -116 192 184">
        <ThiefHead mood={moods[ending]} />
      </Art>
    ),
    earned: runs.some((run) => endingOf(run.view) === ending),
  }));
  const met = WHEEL_COUNTS.map(({ event }) => ({
    name: words.wheelNames[event],
    picture: <EventBadge event={event} />,
    earned: events.some((each) => each.type === 'spun' && each.event === event),
  }));
  return (
    <>
      <Shelf title={words.screen.endingsSeen} items={endings} />
      <Shelf title={words.screen.eventsSeen} items={met} />
    </>
  );
}

export function GuardKeepsakes({
  words,
  runs,
}: {
  words: GuardWords;
  runs: readonly RunProps<GuardTypes>[];
}): JSX.Element {
  const most = runs.reduce((best, run) => Math.max(best, run.view.stops), 0);
  const endings = [true, false].map((saved) => ({
    name: words.screen.endings[saved ? 'saved' : 'lost'],
    picture: (
      <Art box="-52 -58 104 100">
        <NeighborHead who="girl" mood={saved ? 'glad' : 'sad'} />
      </Art>
    ),
    earned: runs.some(({ view }) => isOver(view) && view.stops >= STOPS_TO_WIN === saved),
  }));
  return (
    <>
      <Shelf title={words.screen.endingsSeen} items={endings} />
      <div class="who-shelf">
        <h3>{words.screen.bestStops(most)}</h3>
        <div class="who-shelf-shields">
          {times(ROUNDS, (stop) => (
            <Shield key={stop} earned={stop < most} />
          ))}
        </div>
      </div>
    </>
  );
}
