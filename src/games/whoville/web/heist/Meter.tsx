import type { JSX } from 'preact';
import { Flat } from '../../../../web/ui/Flat.tsx';
import { CAUGHT_AT } from '../../rules/heist/actions.ts';
import type { HeistAction } from '../../rules/heist/types.ts';
import type { HeistWords } from '../../words/heist.ts';
import { Die } from '../art/Die.tsx';
import { NeighborFace, type NeighborMood } from '../art/Neighbor.tsx';
import { Suit, TwinSacks } from '../art/props.tsx';
import { Snowman } from '../art/Snowman.tsx';
import { Art, times } from '../art/shapes.tsx';
import { Paw } from '../art/Thief.tsx';
import { NERVOUS_AT } from './show.ts';

const PIN = '-40 -40 80 80';

/** The one telling part of each move's card. */
const emblems: Record<HeistAction['type'], JSX.Element> = {
  sneak: (
    <svg x="-30" y="-30" width="60" height="60" aria-hidden="true">
      <Die face={5} works />
    </svg>
  ),
  grab: <Paw x={-8} y={6} size={1.8} turn={-20} />,
  hide: <Snowman y={74} size={0.46} />,
  suit: <Suit size={0.8} />,
  sack: <TwinSacks size={0.75} />,
};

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

function moodAt(suspicion: number): NeighborMood {
  if (suspicion >= NERVOUS_AT) return 'alarmed';
  if (suspicion >= 5) return 'alert';
  return suspicion >= 2 ? 'drowsy' : 'asleep';
}

interface Props extends Levels {
  words: HeistWords;
  /** Where each move would leave it, shown all at once: a finger cannot hover. */
  pins: readonly { kind: HeistAction['type']; at: number }[];
  isFirstTurn: boolean;
}

/** Ten cells between a sleeper and the alarm: those that are filled, and those that a move would fill or clear. */
export function Meter({ words, pins, isFirstTurn, ...levels }: Props): JSX.Element {
  const mood = moodAt(levels.now);
  return (
    <p class={`card who-meter who-${mood}`}>
      <NeighborFace who="girl" mood={mood} />
      <b data-read>{words.screen.suspicion(levels.now)}</b> <small>{!isFirstTurn && words.screen.limit}</small>
      <span class="who-cells" aria-hidden="true">
        {times(CAUGHT_AT, (index) => (
          <i key={index} class={cellClass(index + 1, levels)}>
            {index + 1}
          </i>
        ))}
        {pins.map(({ kind, at }, index) => {
          const crowd = pins.slice(0, index).filter((pin) => pin.at === at).length;
          return (
            <span key={kind} class="who-pin" data-move={kind} style={{ '--at': at, '--crowd': crowd }}>
              <Art box={PIN}>
                <Flat box={PIN}>{emblems[kind]}</Flat>
              </Art>
            </span>
          );
        })}
      </span>
      <NeighborFace who="boy" mood="alarmed" />
    </p>
  );
}
