import './home-tree.css';
import type { JSX } from 'preact';
import { branch, sprig, trunk } from '../art/Branch.tsx';
import { times } from '../art/draw.tsx';
import { Monkey } from '../art/Monkey.tsx';
import { type Feeling, lookOf } from './feelings.ts';
import type { Hands } from './useHands.ts';

const BRANCHES = 4;
const SEATS = 3;

interface Props {
  hands: Hands;
  feeling: Feeling;
  locked?: boolean;
}

/** One monkey's place at home. */
export function Seat({ hands, feeling, locked, seat }: Props & { seat: number }): JSX.Element {
  const { drag, monkeys, troop } = hands;
  const held = drag.held.value?.seat;
  const waiting = seat < troop.monkeysLeft && monkeys.every((monkey) => monkey.seat !== seat);
  const ready = waiting && !locked;
  return (
    // biome-ignore lint/a11y: the keyboard's way to a monkey is the grid of trees
    <span
      class={`gm-seat ${ready ? 'gm-ready' : ''} ${held === seat ? 'gm-lifted' : ''}`}
      data-seat={seat}
      onPointerDown={(event) => ready && drag.begin(event, seat)}
      onTouchMove={drag.stopFling}
      onClick={(event) => ready && !drag.owns(event) && hands.choose(seat)}
    >
      {waiting && <Monkey {...lookOf(hands.chosen === seat ? 'glad' : feeling, seat)} />}
    </span>
  );
}

/** Where the troop waits to be dragged. Pressing a tree does the same, so a screen reader needs none of this. */
export function HomeTree({ hands, feeling, locked }: Props): JSX.Element {
  return (
    <div class={feeling === 'calm' ? 'gm-home gm-calm' : 'gm-home'} aria-hidden="true">
      {trunk}
      {times(BRANCHES, (bough) => (
        <div key={bough} class="gm-bough">
          {branch}
          {sprig}
          {times(SEATS, (index) => (
            <Seat key={index} hands={hands} feeling={feeling} locked={locked} seat={bough * SEATS + index} />
          ))}
        </div>
      ))}
    </div>
  );
}
