import { type Signal, useSignal } from '@preact/signals';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { BOARD_SIZE, type Point, samePoint } from '../../rules/board.ts';
import { clamp } from './spots.ts';

/** A press that wanders less than this many pixels is still a tap. */
const SLOP = 8;
/** A drop this many trees past the edge still means the edge. */
const REACH = 0.6;

/** The pixels that a monkey needs above a finger. */
const HEADROOM = 125;

export interface Drag {
  /** The monkey in the air. */
  held: Signal<{ seat: number; byTouch: boolean } | undefined>;
  /** The tree that it would land on. */
  target: Signal<Point | undefined>;
  /** The box of the 121 trees. */
  plot: RefObject<HTMLDivElement | null>;
  /** The element that follows the pointer. */
  hand: RefObject<HTMLDivElement | null>;
  /** Watches a press, which picks this monkey up once it moves. */
  begin(event: PointerEvent, seat: number | undefined): void;
  /** For `touchmove`. Chromium takes a quick drag for a fling, whatever `touch-action` says, and drops the next tap. */
  stopFling(event: TouchEvent): void;
  /** Whether this click belongs to a drag, or comes in the middle of one, and so is no tap. */
  owns(click: MouseEvent): boolean;
  /** Puts the monkey back where it was. True if one was in the air. */
  cancel(): boolean;
}

function nearestTree({ clientX, clientY }: PointerEvent, plot: DOMRect, size: number): Point | undefined {
  const x = ((clientX - plot.left) / plot.width) * size;
  const y = ((plot.bottom - clientY) / plot.height) * size;
  if (Math.min(x, y) < -REACH || Math.max(x, y) > size + REACH) return undefined;
  const snap = (value: number): number => clamp(0, Math.floor(value), size - 1);
  return { x: snap(x), y: snap(y) };
}

/** Carries one monkey with one pointer. A move only shifts the hand, so nothing is rendered until the target changes. */
export function useDrag(onDrop: (seat: number, tree: Point | undefined) => void, size: number = BOARD_SIZE): Drag {
  const held: Drag['held'] = useSignal();
  const target: Drag['target'] = useSignal();
  const plot = useRef<HTMLDivElement>(null);
  const hand = useRef<HTMLDivElement>(null);
  const watching = useRef<AbortController>(undefined);
  const dragged = useRef(false);
  const latestDrop = useRef(onDrop);
  latestDrop.current = onDrop;

  function cancel(): boolean {
    const wasHeld = held.peek() !== undefined;
    watching.current?.abort();
    watching.current = held.value = target.value = undefined;
    return wasHeld;
  }
  useLayoutEffect(() => () => void cancel(), []);

  function begin(down: PointerEvent, seat: number | undefined): void {
    if (watching.current || !down.isPrimary) return;
    dragged.current = false;
    const [board, stage] = [plot.current, hand.current?.parentElement];
    if (seat === undefined || down.button !== 0 || !board || !stage) return;
    // Measured once the monkey lifts, which a tap never waits for.
    let trees: DOMRect;
    let frame: DOMRect;
    watching.current = new AbortController();
    const options = { signal: watching.current.signal };
    const follow = (type: 'pointermove' | 'pointerup' | 'pointercancel', act: (event: PointerEvent) => void): void =>
      addEventListener(type, (event) => event.pointerId === down.pointerId && act(event), options);

    follow('pointermove', (event) => {
      if (!held.peek()) {
        if (Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < SLOP) return;
        dragged.current = true;
        [trees, frame] = [board.getBoundingClientRect(), stage.getBoundingClientRect()];
        // A captured pointer's moves need no search for what is under them.
        board.setPointerCapture(down.pointerId);
        held.value = { seat, byTouch: down.pointerType !== 'mouse' };
      }
      const [x, y] = [event.clientX - frame.left, event.clientY - frame.top];
      hand.current?.style.setProperty('transform', `translate(${x}px,${y}px)`);
      hand.current?.classList.toggle('gm-near-left', x < frame.width / 4);
      hand.current?.classList.toggle('gm-near-top', y < HEADROOM);
      const [tree, last] = [nearestTree(event, trees, size), target.peek()];
      if (!tree || !last || !samePoint(tree, last)) target.value = tree;
    });
    follow('pointerup', (event) => {
      if (cancel()) latestDrop.current(seat, nearestTree(event, trees, size));
    });
    follow('pointercancel', cancel);
    // Turning the device moves the trees from under the finger.
    for (const type of ['resize', 'blur', 'contextmenu']) addEventListener(type, cancel, options);
    addEventListener('keydown', (event) => event.key === 'Escape' && cancel(), options);
  }

  function stopFling(event: TouchEvent): void {
    if (held.peek() && event.cancelable) event.preventDefault();
  }

  const owns = (click: MouseEvent): boolean => held.peek() !== undefined || (dragged.current && click.detail > 0);

  return { held, target, plot, hand, begin, stopFling, owns, cancel };
}
