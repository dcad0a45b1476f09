import './picture.css';
import type { JSX } from 'preact';
import { hasPoint, trees } from '../../rules/board.ts';
import type { Figure } from '../../rules/figure.ts';
import { Layer, Line } from '../art/draw.tsx';
import { dotsAt, drawn, ringThrough } from '../board/spots.ts';
import { Marks } from '../figure/Marks.tsx';
import { boxAround } from '../figure/ShapeIcon.tsx';

interface Props {
  figure: Figure;
  marked?: boolean;
  /** Labels, for which it leaves a wider margin. */
  children?: JSX.Element;
}

/** A figure on a patch of the grid, as large as will fit. */
export function Picture({ figure, marked = false, children }: Props): JSX.Element {
  const { outline } = figure;
  const box = boxAround(outline, 0.1, children ? 130 : 0);
  const [left = 0, top = 0, size = 0] = box.split(' ').map(Number);
  const inView = trees.filter((tree) => {
    const { x, y } = drawn(tree);
    return !hasPoint(outline, tree) && x > left && x < left + size && y > top && y < top + size;
  });
  return (
    <Layer box={box} class="gm-picture">
      <path d={ringThrough(outline)} stroke-width={size / 34} />
      <Line d={dotsAt(inView)} color="#2f9162" width={size / 40} />
      <Line d={dotsAt(outline)} color="#3d2a8c" width={size / 13} />
      {marked && <Marks figure={figure} box={0.5} />}
      {children}
    </Layer>
  );
}
