import type { JSX } from 'preact';
import type { Point } from '../../rules/board.ts';
import { examplesOf } from '../../rules/examples.ts';
import type { Shape } from '../../rules/shapes.ts';
import { Layer } from '../art/draw.tsx';
import { drawn, ringThrough } from '../board/spots.ts';

/** A square view box with these points in its middle, and a margin that is a share of their span, plus `extra`. */
export function boxAround(points: readonly Point[], margin: number, extra = 0): string {
  const [xs, ys] = [points.map((point) => drawn(point).x), points.map((point) => drawn(point).y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const size = Math.max(right - left, bottom - top) * (1 + 2 * margin) + 2 * extra;
  return `${(left + right - size) / 2} ${(top + bottom - size) / 2} ${size} ${size}`;
}

/** A small picture of a shape that can be built on the trees. */
export function ShapeIcon({ shape }: { shape: Shape }): JSX.Element {
  const [corners = []] = examplesOf(shape).examples;
  return (
    <Layer box={boxAround(corners, 0.06)} class="gm-shape-icon">
      <path d={ringThrough(corners)} />
    </Layer>
  );
}
