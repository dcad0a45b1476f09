import type { JSX } from 'preact';
import type { Point } from '../../../rules/board.ts';
import { around, distance } from '../../../rules/geometry.ts';
import { Line, placed, times } from '../../art/draw.tsx';
import { along, drawn, heading, pathThrough } from '../../board/spots.ts';

const LEAF = 'M0,0C-18,-10 -16,-32 0,-46 16,-32 18,-10 0,0';

interface Props {
  through: readonly Point[];
  isClosed: boolean;
  /** Less than 1 on a small board, whose trees are drawn large. */
  weight: number;
}

/** A vine pulled tight from monkey to monkey. */
export function Vine({ through, isClosed, weight }: Props): JSX.Element | null {
  if (through.length < 2) return null;
  const d = pathThrough(through) + (isClosed ? 'z' : '');
  const sides = through
    .slice(0, isClosed ? undefined : -1)
    .map((from, index) => ({ from, to: around(through, index + 1) }));
  const leaves = sides.flatMap((side) => {
    const count = Math.max(1, Math.round(distance(side.from, side.to) / weight));
    return times(count, (leaf) => {
      const turn = heading(side.from, side.to) + (leaf % 2 ? 135 : 45);
      return placed(LEAF, { ...drawn(along(side, (leaf + 0.45) / count)), turn, size: weight * 0.85 });
    });
  });
  return (
    <>
      {isClosed && <path d={d} fill="#fffdf6" opacity="0.55" />}
      <Line d={d} color="#fffdf6" width={27 * weight} />
      <path d={leaves.join('')} fill="#9be04f" stroke="#17502f" stroke-width={4 * weight} />
      <Line d={d} color="#17502f" width={17 * weight} />
      <Line d={d} color="#62bb46" width={7 * weight} />
    </>
  );
}
