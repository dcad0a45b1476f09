import type { JSX } from 'preact';
import type { RunProps } from '../../../../web/ui/screens.ts';
import { endingOf } from '../../rules/heist/actions.ts';
import type { HeistTypes } from '../../rules/heist/types.ts';
import { WHEEL_COUNTS } from '../../rules/heist/wheel.ts';
import type { HeistWords } from '../../words/heist.ts';
import { ThiefFace } from '../art/ThiefHead.tsx';
import { EventBadge } from '../art/Wheel.tsx';
import { Shelf } from './Shelf.tsx';

const moods = { stolen: 'glad', caught: 'shocked', dawn: 'glum' } as const;

export function Keepsakes({ words, runs }: { words: HeistWords; runs: readonly RunProps<HeistTypes>[] }): JSX.Element {
  const events = runs.flatMap((run) => run.steps.flatMap((step) => step.events));
  const endings = (['stolen', 'caught', 'dawn'] as const).map((ending) => ({
    name: words.screen.endings[ending],
    picture: <ThiefFace mood={moods[ending]} />,
    earned: runs.some((run) => endingOf(run.view) === ending),
  }));
  const met = WHEEL_COUNTS.map(({ event }) => ({
    name: words.wheelNames[event],
    picture: <EventBadge event={event} />,
    earned: events.some((each) => each.type === 'spun' && each.event === event),
  }));
  return (
    <>
      <Shelf title={words.endingsSeen} items={endings} />
      <Shelf title={words.screen.eventsSeen} items={met} />
    </>
  );
}
