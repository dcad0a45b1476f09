import { BOARD_SIZE, type Point } from '../../rules/board.ts';
import type { Figure, Side } from '../../rules/figure.ts';
import { areParallel, around, distance, dot, signedDoubleArea, turn } from '../../rules/geometry.ts';
import type { Judgement } from '../../rules/judge.ts';
import { cornerCounts } from '../../rules/shapes.ts';
import { along, heading } from '../board/spots.ts';

/** Two sides that run on. They end where they meet, or else at the edge of the board. */
export interface Rails {
  rays: [Pick<Side, 'from' | 'to'>, Pick<Side, 'from' | 'to'>];
  meet: boolean;
}

/** The part of the child's own shape that shows why it is not the one asked for. */
export type Evidence =
  | { type: 'count'; corners: readonly Point[]; wanted: number }
  | { type: 'straight'; side: Side }
  | { type: 'rails'; pairs: Rails[] }
  | { type: 'lengths'; sides: Side[] }
  /** The set square lies along `heading` and turns clockwise from it, where the corner opens by `degrees`. */
  | { type: 'angle'; corner: Point; heading: number; degrees: number }
  | { type: 'area'; built: number; wanted: number };

const [LEAST, MOST] = [-0.45, BOARD_SIZE - 0.55];

function best<Item>(items: readonly Item[], cost: (item: Item) => number): Item {
  return items.reduce((winner, item) => (cost(item) < cost(winner) ? item : winner));
}

/** The share of a side's length at which its line meets the other's. */
function meeting(side: Side, { from, to }: Side): number {
  const [start, end] = [turn(from, to, side.from), turn(from, to, side.to)];
  return start / (start - end);
}

/** The side, run on in its own direction for `share` of its length, or until it leaves the board. */
function runOn(side: Pick<Side, 'from' | 'to'>, share: number): Pick<Side, 'from' | 'to'> {
  const limits = (['x', 'y'] as const).map((axis) => {
    const step = side.to[axis] - side.from[axis];
    return step === 0 ? share : ((step > 0 ? MOST : LEAST) - side.from[axis]) / step;
  });
  return { from: side.from, to: along(side, Math.min(share, ...limits)) };
}

const reversed = ({ from, to }: Side): Pick<Side, 'from' | 'to'> => ({ from: to, to: from });

function railsOf(a: Side, b: Side): Rails {
  if (areParallel(a.from, a.to, b.from, b.to)) {
    return { rays: [runOn(a, 99), runOn(reversed(b), 99)], meet: false };
  }
  const toward = (side: Side, share: number) => (share > 0.5 ? runOn(side, share) : runOn(reversed(side), 1 - share));
  const rays: Rails['rays'] = [toward(a, meeting(a, b)), toward(b, meeting(b, a))];
  return { rays, meet: distance(rays[0].to, rays[1].to) < 0.01 };
}

/** The corner that is nearest to a right angle. */
function squarest({ outline, dents }: Figure): Evidence {
  const ring = signedDoubleArea(outline) > 0 ? outline : [...outline].reverse();
  const angles = ring.flatMap((corner, index) => {
    const [before, after] = [around(ring, index - 1), around(ring, index + 1)];
    const degrees = (Math.atan2(turn(corner, after, before), dot(before, corner, after)) * 180) / Math.PI;
    return dents.includes(corner) ? [] : { type: 'angle' as const, corner, heading: heading(corner, before), degrees };
  });
  return best(angles, ({ degrees }) => Math.abs(degrees - 90));
}

/** `standing` are the monkeys still on the trees. There is nothing to show of a shape that is right. */
export function evidenceOf(
  judgement: Judgement,
  area = judgement.area,
  standing: readonly Point[] = judgement.outline,
): Evidence | undefined {
  const { shape, verdict, mistake, sides, flat, rightAngles } = judgement;
  const opposites = (): Rails[] => [0, 1].map((index) => railsOf(around(sides, index), around(sides, index + 2)));
  switch (mistake) {
    case 'corner-count':
      return { type: 'count', corners: standing, wanted: cornerCounts[shape] };
    case 'flat-corner': {
      const side = sides.find(({ from, to }) =>
        flat.some((point) => turn(from, point, to) === 0 && dot(from, point, to) < 0),
      );
      return side && { type: 'straight', side };
    }
    case 'not-parallel': {
      const slanted = opposites().filter(
        ({ rays: [a, b] }) =>
          Math.abs(Math.sin(((heading(a.from, a.to) - heading(b.from, b.to)) * Math.PI) / 180)) > 1e-6,
      );
      return {
        type: 'rails',
        pairs: shape === 'trapezoid' ? slanted : [best(slanted, ({ rays }) => distance(rays[0].to, rays[1].to))],
      };
    }
    case 'unequal-sides':
      return { type: 'lengths', sides: sides.length === 3 ? sides : sides.slice(0, 2) };
    case 'equal-sides':
      return { type: 'lengths', sides: sides.filter(({ equalGroup }) => equalGroup !== undefined) };
    case 'no-right-angle':
      return squarest(judgement);
    case 'wrong-area':
      return { type: 'area', built: judgement.area, wanted: area };
    default:
      if (verdict !== 'special-case') return undefined;
      if (shape === 'trapezoid') return { type: 'rails', pairs: opposites() };
      return rightAngles.length > 0 ? squarest(judgement) : { type: 'lengths', sides: sides.slice(0, 2) };
  }
}
