import type { JSX } from 'preact';
import { clamp, HEIGHT, over } from './stage.tsx';

type Pointer = PointerEvent & { currentTarget: HTMLElement };

interface Props {
  width: number;
  /** The line runs between the stage's margins. */
  margin: number;
  from: number;
  to: number;
  step: number;
  onPoint(value: number): void;
}

/** Covers the stage, and tells which number a mouse or a finger is on as it presses and as it drags. */
export function Dragged({ width, margin, from, to, step, onPoint }: Props): JSX.Element {
  function point({ currentTarget, pointerId, clientX }: Pointer): void {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const box = currentTarget.getBoundingClientRect();
    const along = (((clientX - box.left) / box.width) * width - margin) / (width - 2 * margin);
    onPoint(from + Math.round((clamp(along, 0, 1) * (to - from)) / step) * step);
  }
  function grab(event: Pointer): void {
    if (event.button !== 0) return;
    // The focus stays where the keys are wanted.
    event.preventDefault();
    event.currentTarget.setPointerCapture(event.pointerId);
    point(event);
  }
  return (
    <div
      class="np-over np-drag"
      style={over(0, 0, width, HEIGHT)}
      data-repeatable
      onPointerDown={grab}
      onPointerMove={point}
    />
  );
}
