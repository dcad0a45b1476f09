import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { still } from '../../../../web/platform/motion.ts';
import { BOARD_SIZE, hasPoint, type Point, samePoint } from '../../rules/board.ts';
import { centerOf, distance } from '../../rules/geometry.ts';
import { Layer, Line } from '../art/draw.tsx';
import { Monkey } from '../art/Monkey.tsx';
import { bloom } from '../art/Trees.tsx';
import { type Feeling, lookOf } from './feelings.ts';
import type { Perch } from './placement.ts';
import { clamp, onTree } from './spots.ts';
import type { Hands } from './useHands.ts';

const padlock = (
  <Layer box="-12 -12 24 24" class="gm-padlock">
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

/** How a monkey makes room for the marks: it shrinks, and on a very small shape it leans out from its corner too. */
function aside(monkey: Point, all: readonly Point[]): string {
  const nearest = Math.min(...all.map((other) => distance(monkey, other) || BOARD_SIZE));
  const middle = centerOf(all);
  const lean = all.every((other) => distance(other, middle) < 1.5) ? 40 / (distance(monkey, middle) || 1) : 0;
  return `translate(${(monkey.x - middle.x) * lean}%,${(middle.y - monkey.y) * lean}%)scale(${clamp(0.52, nearest * 0.3, 0.86)})`;
}

interface Props {
  monkey: Perch;
  hands: Hands;
  feeling: Feeling;
  bare: Point | undefined;
}

/** A tree in flower, and the monkey that lands on it. */
export function Perched({ monkey, hands, feeling, bare }: Props): JSX.Element {
  const { seat } = monkey;
  const lifted = useComputed(() => hands.drag.held.value?.seat === seat).value;
  const leaper = useRef<HTMLSpanElement>(null);
  const leaps = hands.leaping === seat;
  useLayoutEffect(() => {
    const branch = leaps && !still.peek() && document.querySelector(`[data-seat="${seat}"]`);
    if (branch && leaper.current) leap(leaper.current, branch);
  }, []);
  return (
    <span
      class={`gm-at gm-perch ${lifted ? 'gm-lifted' : ''}`}
      style={{ ...onTree(monkey), '--aside': aside(monkey, hands.monkeys) }}
    >
      {bloom}
      {!(bare && samePoint(bare, monkey)) && (
        <span class="gm-leaper" ref={leaper}>
          <span class="gm-lander">
            <Monkey {...lookOf(feeling, seat)} />
          </span>
        </span>
      )}
      {hasPoint(hands.troop.pinned, monkey) && padlock}
    </span>
  );
}
