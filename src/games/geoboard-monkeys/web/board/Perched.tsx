import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { still } from '../../../../web/platform/motion.ts';
import { BOARD_SIZE, hasPoint, type Point, samePoint } from '../../rules/board.ts';
import { Layer, Line } from '../art/draw.tsx';
import { Monkey } from '../art/Monkey.tsx';
import { bloom } from '../art/Trees.tsx';
import { type Feeling, lookOf } from './feelings.ts';
import type { Perch } from './placement.ts';
import { onTree } from './spots.ts';
import type { Hands } from './useHands.ts';

const knob = (
  <Layer box="-12 -12 24 24" class="gm-knob">
    <circle r="9.5" fill="#5b3bd0" stroke="#fff" stroke-width="5" />
  </Layer>
);

const padlock = (
  <Layer box="-12 -12 24 24" class="gm-knob gm-padlock">
    <circle r="12" fill="#c92a5f" stroke="#fff" stroke-width="2" />
    <Line d="M-3 0v-3a3 3 0 0 1 6 0v3" color="#fff" width={2} />
    <rect x="-5.5" y="-1" width="11" height="8" rx="2" fill="#fff" />
  </Layer>
);

function leap(monkey: HTMLElement, branch: Element): void {
  const [from, to] = [branch.getBoundingClientRect(), monkey.getBoundingClientRect()];
  const [x, y] = [from.x - to.x, from.y - to.y];
  const arc = [0, 0.25, 0.5, 0.75, 1].map((time) => ({
    transform: `translate(${x * (1 - time)}px,${y * (1 - time) - 360 * time * (1 - time)}px)rotate(${time}turn)`,
  }));
  monkey.animate(arc, 300);
}

interface Props {
  monkey: Perch;
  hands: Hands;
  feeling: Feeling;
  /** The way that it sits from its tree's point, which it must not hide. */
  away: Point;
  locked: boolean;
  bare: Point | undefined;
}

/** A tree in flower, the corner that it marks, and the monkey that sits by it. */
export function Perched({ monkey, hands, feeling, away, locked, bare }: Props): JSX.Element {
  const { seat } = monkey;
  const { drag } = hands;
  const pinned = hasPoint(hands.troop.pinned, monkey);
  const lifted = useComputed(() => drag.held.value?.seat === seat).value;
  const leaper = useRef<HTMLSpanElement>(null);
  // At the top and on the right, there is less room beyond the last trees.
  const [right, up] = (['x', 'y'] as const).map(
    (axis) => Math.min(away[axis], BOARD_SIZE - 0.45 - monkey[axis]) * 45,
  ) as [number, number];
  const leaps = hands.leaping === seat;
  useLayoutEffect(() => {
    const branch = leaps && !still.peek() && document.querySelector(`[data-seat="${seat}"]`);
    if (branch && leaper.current) leap(leaper.current, branch);
  }, []);
  return (
    <span class={`gm-at gm-perch ${lifted ? 'gm-lifted' : ''}`} style={onTree(monkey)}>
      {bloom}
      {!(bare && samePoint(bare, monkey)) && (
        <span class="gm-leaper" ref={leaper} style={{ translate: `${right}% ${-up}%` }}>
          <span class="gm-lander">
            <Monkey {...lookOf(feeling, seat)} />
          </span>
          {/* biome-ignore lint/a11y: it reaches into the next tree's square, and does what its own tree's button does */}
          <span
            class="gm-grip"
            onPointerDown={(event) => drag.begin(event, locked || pinned ? undefined : seat)}
            onTouchMove={drag.stopFling}
            onClick={(event) => locked || drag.owns(event) || hands.pressTree(monkey)}
          />
        </span>
      )}
      {pinned ? padlock : knob}
    </span>
  );
}
