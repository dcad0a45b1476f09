// Shows why a figure is a shape, or is not.
import type { ComponentChildren, JSX } from 'preact';
import type { Angle } from '../../../puzzles/angles.ts';
import { cornersWanted, cosineAt, proofFor, type SpotShape, sideLengths, slants } from '../../../puzzles/likeness.ts';
import type { Point } from '../../../rules/board.ts';
import { type Figure, figureAsPlaced, type Side } from '../../../rules/figure.ts';
import { around, distance, signedDoubleArea, turn } from '../../../rules/geometry.ts';
import { At, Line } from '../../art/draw.tsx';
import { along, clamp, drawn, heading } from '../../board/spots.ts';
import { Marks } from '../../figure/Marks.tsx';
import { crash } from '../../figure/props.tsx';
import { COLORS, Numeral } from '../trees/marks.tsx';
import { Equals, InCorner, Moves, Pops, SquareTest } from './acts.tsx';
import { MIDDLE, middleOf, onDisc, roomFor, shortTurn, sweepOf } from './disc.ts';

/** The figure on its disc. What is equal, square or parallel is found first, while its corners are whole numbers. */
export function fitted(ring: readonly Point[]): Figure {
  const figure = figureAsPlaced(ring);
  const scale = Math.min(0.8, roomFor(ring));
  const outline = onDisc(ring, scale);
  const moved = (point: Point): Point => outline[ring.indexOf(point)] as Point;
  return {
    ...figure,
    outline,
    rightAngles: figure.rightAngles.map(moved),
    dents: figure.dents.map(moved),
    sides: figure.sides.map((side) => ({ ...side, from: moved(side.from), to: moved(side.to) })),
  };
}

const isCounted = (shape: SpotShape): boolean => shape === 'triangle' || cornersWanted[shape] > 4;
const isParallel = (shape: SpotShape): boolean => shape === 'parallelogram' || shape === 'trapezoid';

/** The turn that stands a figure on the side that a textbook would. */
export function uprightTurn(shape: SpotShape, { outline, sides, rightAngles }: Figure): number {
  const inward = Math.sign(signedDoubleArea(outline));
  const merits = ({ from, to, equalGroup, parallelGroup }: Side): boolean[] => [
    outline.every((point) => turn(from, to, point) * inward > -1e-6),
    shape === 'right-triangle' && (rightAngles.includes(from) || rightAngles.includes(to)),
    shape === 'trapezoid' && parallelGroup !== undefined,
    shape === 'isosceles-triangle' && equalGroup === undefined,
  ];
  const turnFor = ({ from, to }: Side): number => shortTurn((inward > 0 ? 0 : 180) - heading(from, to));
  const worth = (side: Side): number =>
    merits(side).filter(Boolean).length * 1000 + side.length.value * 20 - Math.abs(turnFor(side));
  return turnFor(sides.reduce((best, side) => (worth(side) > worth(best) ? side : best)));
}

interface Props {
  shape: SpotShape;
  figure: Figure;
  wait?: number;
}

/** Each side lights up and takes its number. `turned` keeps the numbers upright on a figure that has turned. */
function Counted({
  figure,
  wait = 0,
  most = 99,
  turned = 0,
}: Omit<Props, 'shape'> & { most?: number; turned?: number }): JSX.Element {
  const outward = Math.sign(signedDoubleArea(figure.outline));
  return (
    <>
      {figure.sides.map((side, index) => (
        <Pops key={index} at={along(side, 0.5, 0.2 * outward)} wait={wait + index / figure.sides.length}>
          <At turn={-turned}>
            <circle r="40" fill={index < most ? '#22223b' : COLORS.wrong} stroke="#fff" stroke-width="6" />
            <Numeral at={MIDDLE} size={62}>
              {index + 1}
            </Numeral>
          </At>
        </Pops>
      ))}
    </>
  );
}

/** Only the marks that this shape's rule speaks of. */
export function RuleMarks({ shape, figure, wait, turned }: Props & { turned?: number }): JSX.Element {
  if (isCounted(shape)) return <Counted figure={figure} wait={wait} turned={turned} />;
  const hasSquareCorner = ['square', 'rectangle', 'right-triangle'].includes(shape);
  const hasEqualSides = shape === 'square' || !(hasSquareCorner || isParallel(shape));
  const sides = figure.sides.map(({ equalGroup, parallelGroup, ...side }) => ({
    ...side,
    ...(hasEqualSides && { equalGroup }),
    ...(isParallel(shape) && { parallelGroup }),
  }));
  // Drawn small and then enlarged, so that the marks are bold.
  const BOLD = 1.5;
  const small = new Map(figure.outline.map((point) => [point, along({ from: MIDDLE, to: point }, 1 / BOLD)]));
  const shrunk = (point: Point): Point => small.get(point) as Point;
  const marked = {
    ...figure,
    rightAngles: hasSquareCorner ? figure.rightAngles.map(shrunk) : [],
    sides: sides.map((side) => ({ ...side, from: shrunk(side.from), to: shrunk(side.to) })),
  };
  return (
    <Pops wait={wait}>
      <At size={BOLD}>
        <Marks figure={marked} box={0.42} />
      </At>
    </Pops>
  );
}

const angleAt = (ring: readonly Point[], index: number): Angle => [
  around(ring, index - 1),
  around(ring, index),
  around(ring, index + 1),
];

function longArmFirst([a, corner, b]: Angle): Angle {
  return distance(a, corner) >= distance(b, corner) ? [a, corner, b] : [b, corner, a];
}

const placeOf = (values: readonly number[], pick: (...values: number[]) => number): number =>
  values.indexOf(pick(...values));

/** The corner that comes nearest to a right angle, of those that are not one and are no dent. */
function nearlySquare({ outline, dents, rightAngles }: Figure): Angle {
  const costs = outline.map((corner, index) => {
    const cosine = cosineAt(...angleAt(outline, index));
    // Of two as near, the wide one leaves a gap, which is easier to see.
    return dents.includes(corner) || rightAngles.includes(corner) ? 9 : Math.abs(cosine + 0.01);
  });
  const [a, corner, b] = angleAt(outline, placeOf(costs, Math.min));
  const slope = (arm: Point): number => Math.abs(arm.y - corner.y) / distance(arm, corner);
  return slope(a) <= slope(b) ? [a, corner, b] : [b, corner, a];
}

/** The corner between the two sides that settle it. */
function tellingPair(shape: SpotShape, { outline }: Figure): Angle {
  const lengths = sideLengths(outline);
  const gaps = lengths.map((length, index) => Math.abs(length - around(lengths, index - 1)));
  if (outline.length === 3) return angleAt(outline, placeOf(gaps, Math.min));
  // A kite's pairs meet at opposite corners, so take the worse of the two that come nearer.
  const across = gaps.map((gap, index) => gap + around(gaps, index + 2));
  const open = gaps.map((gap, index) => (shape === 'kite' && across[index] !== Math.min(...across) ? -1 : gap));
  return angleAt(outline, placeOf(open, Math.max));
}

/** The shorter side swings round to lie beside its neighbor. */
function SideBySide({ of }: { of: Angle }): JSX.Element {
  const angle = longArmFirst(of);
  const [a, corner, b] = angle;
  const [long, short] = [distance(a, corner) * 100, distance(b, corner) * 100];
  const isEqual = long - short < 1e-6;
  const bar = (d: string, color: string): JSX.Element => (
    <>
      <Line d={d} color="#fff" width={38} />
      <Line d={d} color={color} width={26} />
    </>
  );
  const inward = Math.sign(sweepOf(...angle));
  return (
    <>
      <InCorner of={angle}>
        {bar(`M0 0H${long}`, COLORS.up)}
        <Moves
          from={`translate(0,0)rotate(${Math.abs(sweepOf(...angle))}deg)`}
          to="translate(0,40px)rotate(0deg)"
          wait={0.4}
          isThere
        >
          {bar(`M0 0H${short}`, '#f08a00')}
        </Moves>
        <Pops wait={1.2}>
          {!isEqual && bar(`M${short + 13} 0H${long}`, COLORS.wrong)}
          <Line d={`M${short + 13}-42V78`} color="#22223b" width={7} />
        </Pops>
      </InCorner>
      <Equals at={along({ from: corner, to: a }, short / long / 2, inward * 1.15)} isEqual={isEqual} wait={1.3} />
    </>
  );
}

/** How far a side may run on, in trees, before the figure would be too small to see. */
const LONGEST_RUN = 11;

function runOn(side: Side, other: Side): { from: Point; to: Point; meets: boolean } {
  const [start, end] = [turn(other.from, other.to, side.from), turn(other.from, other.to, side.to)];
  const [share, most] = [start / (start - end), LONGEST_RUN / distance(side.from, side.to)];
  const reached = clamp(1 - most, share, most);
  return { from: share > 0.5 ? side.from : side.to, to: along(side, reached), meets: reached === share };
}

/** The picture draws back while opposite sides run on until they meet. */
function RunningOn({
  shape,
  figure: { outline, sides },
  children,
}: Props & { children: ComponentChildren }): JSX.Element {
  const pairs = (shape === 'trapezoid' ? [0, 1] : [placeOf(slants(outline), Math.max)]).map((index) => {
    const [a, b] = [around(sides, index), around(sides, index + 2)];
    return [runOn(a, b), runOn(b, a)] as const;
  });
  const all = [...outline, ...pairs.flat().map(({ to }) => to)];
  const [zoom, { x, y }] = [Math.min(1, roomFor(all) * 1.08), drawn(middleOf(all))];
  return (
    <Moves from="scale(1)translate(0,0)" to={`scale(${zoom})translate(${-x}px,${-y}px)`} wait={0.2} isThere>
      {children}
      {pairs.map((rays, pair) => (
        <g key={pair}>
          {rays.map(({ from, to }, index) => (
            <At key={index} {...drawn(from)} turn={heading(from, to)}>
              <Moves from="scaleX(0.05)" wait={0.5 + pair * 0.3}>
                <Line
                  d={`M0 0H${distance(from, to) * 100}`}
                  color={pair ? COLORS.up : COLORS.wrong}
                  width={13 / zoom}
                />
              </Moves>
            </At>
          ))}
          {rays.every(({ meets }) => meets) && (
            <Pops at={rays[0].to} wait={1.2 + pair * 0.3}>
              <At size={0.9 / zoom}>{crash}</At>
            </Pops>
          )}
        </g>
      ))}
    </Moves>
  );
}

/** Puts a figure that is not the shape to the test that it fails. `children` is its picture. */
export function Disproof(props: Props & { ring: readonly Point[]; children: ComponentChildren }): JSX.Element {
  const { shape, figure, ring, children } = props;
  const proof = proofFor(shape, ring);
  if (proof === 'parallel') return <RunningOn {...props} />;
  return (
    <>
      {children}
      {proof === 'corner' && <SquareTest of={nearlySquare(figure)} />}
      {proof === 'lengths' && <SideBySide of={tellingPair(shape, figure)} />}
      {proof === 'count' && (
        <>
          <Counted figure={figure} wait={0.2} most={cornersWanted[shape]} />
          <Pops at={{ x: 0.4, y: 7.05 }} wait={1.4}>
            <rect x="-135" y="-52" width="270" height="104" rx="52" fill="#fff" stroke="#22223b" stroke-width="6" />
            {[ring.length, cornersWanted[shape]].map((count, index) => (
              <Numeral key={index} at={{ x: index ? 0.84 : -0.84, y: MIDDLE.y }} size={80} color="#22223b">
                {count}
              </Numeral>
            ))}
          </Pops>
          <Equals at={{ x: 0.4, y: 7.05 }} isEqual={false} wait={1.4} />
        </>
      )}
    </>
  );
}
