import type { Bounds } from '../../rules/types.ts';
import { numberAt } from './ticks.ts';

type Pointer = PointerEvent & { currentTarget: HTMLElement };

/**
 * Handlers that tell which number a mouse or a finger is on, as it presses and as it drags. The bounds lie along the
 * element, or along its child `[data-scale]`. The element needs `touch-action: none`.
 */
export function pointAlong(
  bounds: Bounds,
  onPoint: (value: number) => void,
): Record<'onPointerDown' | 'onPointerMove', (event: Pointer) => void> {
  function onPointerMove({ currentTarget, pointerId, clientX }: Pointer): void {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const { left, width } = (currentTarget.querySelector('[data-scale]') ?? currentTarget).getBoundingClientRect();
    onPoint(numberAt(bounds, (clientX - left) / width, width));
  }
  function onPointerDown(event: Pointer): void {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    onPointerMove(event);
  }
  return { onPointerDown, onPointerMove };
}
