import '../../play/pointers.css';
import type { ComponentChildren, JSX } from 'preact';
import { boundsOf, pointsOf } from '../../../puzzles/points.ts';
import type { Point } from '../../../rules/board.ts';
import { centerOf, nearest } from '../../../rules/geometry.ts';
import { At, GLOVE, INK, Layer, Line } from '../../art/draw.tsx';
import { Monkey } from '../../art/Monkey.tsx';
import { drawn, onTree, PLOT, ringThrough } from '../../board/spots.ts';

/** A hint's answer: pale monkeys on the trees still to fill, and the shape that they would make. */
export function Ghosts({ trees, ring, box }: { trees: Point[]; ring: Point[]; box: string }): JSX.Element {
  return (
    <>
      <Layer box={box}>
        <path class="gm-ghost-ring" d={ringThrough(ring)} />
      </Layer>
      {trees.map((tree, index) => (
        <span key={index} class="gm-at gm-beacon" style={onTree(tree)}>
          <Monkey pose="wave" mood="eager" />
        </span>
      ))}
    </>
  );
}

const CARD_SPOTS = pointsOf(1.2, 8.9, 8.8, 8.9, 8.8, 1.1, 1.2, 1.1);

/** A nudge's picture of a shape about four trees wide, on a card in the emptiest corner of the board. */
export function Example({
  of,
  awayFrom,
  children,
}: {
  of: Point[];
  awayFrom: readonly Point[];
  children: ComponentChildren;
}): JSX.Element {
  const spot = CARD_SPOTS.reduce((best, each) => (nearest(awayFrom, each) > nearest(awayFrom, best) ? each : best));
  const middle = drawn(centerOf(Object.values(boundsOf(of))));
  return (
    <Layer box={PLOT} class="gm-on-top">
      <At {...drawn(spot)} size={0.68}>
        <rect x="-245" y="-215" width="490" height="430" rx="44" fill="#fffdf6" stroke={INK} stroke-width="7" />
        <At x={-middle.x} y={-middle.y}>
          {children}
        </At>
      </At>
    </Layer>
  );
}

/** A hand taps a tree, and a monkey lands there. */
export function Demonstration({ at }: { at: Point }): JSX.Element {
  return (
    <span class="gm-at gm-tap" style={onTree(at)}>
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
