import type { JSX } from 'preact';
import type { RunProps } from '../../../../web/ui/screens.ts';
import { isOver, ROUNDS, STOPS_TO_WIN } from '../../rules/guard/actions.ts';
import type { GuardTypes } from '../../rules/guard/types.ts';
import type { GuardWords } from '../../words/guard.ts';
import { NeighborFace } from '../art/Neighbor.tsx';
import { Shield } from '../art/Shield.tsx';
import { times } from '../art/shapes.tsx';
import { Shelf } from './Shelf.tsx';

export function Keepsakes({ words, runs }: { words: GuardWords; runs: readonly RunProps<GuardTypes>[] }): JSX.Element {
  const most = runs.reduce((best, run) => Math.max(best, run.view.stops), 0);
  const endings = [true, false].map((saved) => ({
    name: words.screen.endings[saved ? 'saved' : 'lost'],
    picture: <NeighborFace who="girl" mood={saved ? 'glad' : 'sad'} />,
    earned: runs.some(({ view }) => isOver(view) && view.stops >= STOPS_TO_WIN === saved),
  }));
  return (
    <>
      <Shelf title={words.endingsSeen} items={endings} />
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
