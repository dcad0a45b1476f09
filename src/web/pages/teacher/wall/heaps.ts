import type { Heap, WallQuestion } from '../../../../classroom/wall.ts';
import type { Step } from '../../../../engine/session.ts';
import type { Teller, WallTelling } from '../../../ui/screens.ts';

/** How much of an answer is shown: itself, then its marks, then the verdict. */
export type Stage = 0 | 1 | 2;
export const [MARKS, VERDICT] = [1, 2] as const;
export const stageAfter = (stage: Stage): Stage => ((stage + 1) % 3) as Stage;

/** One picture on the wall. */
export interface Piece extends WallTelling {
  key: string;
  heap: Heap;
}

/** The same for moves that differ only in the order of their points. */
function lookOf({ move }: Step): string {
  const sorted = (list: unknown[]): string[] => list.map((item) => JSON.stringify(item)).sort();
  return JSON.stringify(move, (_, value) => (Array.isArray(value) ? sorted(value) : value));
}

/** Each heap's different pictures. A heap that this page cannot draw is left out. */
export function piecesOf({ heaps }: WallQuestion, tell: Teller | undefined): [Piece, ...Piece[]][] {
  return heaps.flatMap((heap) => {
    const different = new Map(heap.steps.map((step) => [lookOf(step), step]));
    const [first, ...rest] = [...different].flatMap(([look, step]) => {
      const telling = tell?.(step)?.onWall;
      return telling ? { ...telling, key: `${heap.answer} ${look}`, heap } : [];
    });
    return first ? [[first, ...rest]] : [];
  });
}

/** Gives items in the order in which they were first seen, so that nothing moves while she points at it. */
export function inSteadyOrder<Item>(seen: string[], items: readonly Item[], keyOf: (item: Item) => string): Item[] {
  seen.push(...items.map(keyOf).filter((key) => !seen.includes(key)));
  return [...items].sort((a, b) => seen.indexOf(keyOf(a)) - seen.indexOf(keyOf(b)));
}
