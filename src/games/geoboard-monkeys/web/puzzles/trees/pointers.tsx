import type { JSX } from 'preact';
import { hasPoint, type Point } from '../../../rules/board.ts';
import { INK, Layer, Line } from '../../art/draw.tsx';
import { Monkey } from '../../art/Monkey.tsx';
import { onTree, pathThrough } from '../../board/spots.ts';
import { GLOVE } from '../../play/Pointers.tsx';

/** A hint's answer: pale monkeys on the trees still to fill, and the shape that they would make. */
export function Ghosts({ trees, ring, box }: { trees: Point[]; ring: Point[]; box: string }): JSX.Element {
  return (
    <>
      <Layer box={box}>
        <path class="gm-ghost-ring" d={`${pathThrough(ring)}z`} />
      </Layer>
      {trees.map((tree, index) => (
        <span key={index} class="gm-at gm-beacon" style={onTree(tree)}>
          <Monkey pose="wave" mood="eager" />
        </span>
      ))}
    </>
  );
}

/** A hand taps a tree in a corner of the board, and a monkey lands there. */
export function Demonstration({ size, taken }: { size: number; taken: readonly Point[] }): JSX.Element {
  const place = size > 5 && !hasPoint(taken, { x: 1, y: 1 }) ? 1 : 0;
  return (
    <span class="gm-at gm-tap" style={onTree({ x: place, y: place })}>
      <span>
        <Monkey pose="wave" mood="eager" />
      </span>
      <Layer box="-30 -20 80 80">
        <path d={GLOVE} fill="#fff" />
        <Line d={GLOVE} color={INK} width={4} />
      </Layer>
    </span>
  );
}
