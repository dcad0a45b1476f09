import type { JSX } from 'preact';
import { CAUGHT_AT } from '../../rules/heist/actions.ts';
import type { HeistWords } from '../../words/heist.ts';
import { NeighborFace, type NeighborMood } from '../art/Neighbor.tsx';
import { times } from '../art/shapes.tsx';
import { NERVOUS_AT } from './show.ts';

interface Levels {
  now: number;
  /** Where a move would leave it. */
  next?: number;
}

function cellClass(cell: number, { now, next = now }: Levels): string | undefined {
  if (cell <= Math.min(now, next)) return 'who-full';
  if (cell <= now) return 'who-falling';
  return cell <= next ? 'who-rising' : undefined;
}

/** Ten cells: those that are filled, and those that a move would fill or clear. */
export function Cells({ numbered, ...levels }: Levels & { numbered?: boolean }): JSX.Element {
  return (
    <span class="who-cells" aria-hidden="true">
      {times(CAUGHT_AT, (index) => (
        <i key={index} class={cellClass(index + 1, levels)}>
          {numbered && index + 1}
        </i>
      ))}
    </span>
  );
}

function moodAt(suspicion: number): NeighborMood {
  if (suspicion >= NERVOUS_AT) return 'alarmed';
  if (suspicion >= 5) return 'alert';
  return suspicion >= 2 ? 'drowsy' : 'asleep';
}

export function Meter({ words, ...levels }: Levels & { words: HeistWords }): JSX.Element {
  const mood = moodAt(levels.now);
  return (
    <p class={`card who-meter who-${mood}`}>
      <NeighborFace who="girl" mood={mood} />
      <b data-read>{words.screen.suspicion(levels.now)}</b> <small>{words.screen.limit}</small>
      <Cells {...levels} numbered />
    </p>
  );
}
