// A built shape, tested with the game's set square, rails and rulers.
import type { JSX } from 'preact';
import { type BuildPuzzle, isLevel, judgeBuild } from '../../../puzzles/build.ts';
import type { Point } from '../../../rules/board.ts';
import { type Figure, figureOf, type Side } from '../../../rules/figure.ts';
import { areParallel, around } from '../../../rules/geometry.ts';
import type { Mistake } from '../../../rules/judge.ts';
import { Layer, Line } from '../../art/draw.tsx';
import { PLOT, pathThrough } from '../../board/spots.ts';
import { Acted } from '../../figure/Acted.tsx';
import { type Evidence, evidenceOf } from '../../figure/evidence.ts';
import { Forcefield, Sparkles } from '../../figure/Forcefield.tsx';
import { Marks } from '../../figure/Marks.tsx';
import { Outline } from '../../figure/Sides.tsx';
import { After, COLORS, haze, Verdict } from './marks.tsx';
import { Swoop } from './Swoop.tsx';

type Shape = BuildPuzzle['shape'];

/** The game's evidence. It knows no rectangle or kite, and takes them for a square. */
function gamesEvidence(figure: Figure, shape: Shape, mistake?: Mistake): Evidence | undefined {
  const known = shape === 'rectangle' || shape === 'kite' ? 'square' : shape;
  return evidenceOf({ ...figure, shape: known, mistake, verdict: mistake ? 'wrong' : 'special-case' });
}

/** The two neighbors that spoil a kite: the worse pair, of the pairing that comes nearer. */
function unevenPair({ sides }: Figure): Side[] {
  const gap = (index: number): number =>
    Math.abs(around(sides, index).length.value - around(sides, index + 1).length.value);
  const start = gap(0) + gap(2) <= gap(1) + gap(3) ? 0 : 1;
  const worse = gap(start) >= gap(start + 2) ? start : start + 2;
  return [around(sides, worse), around(sides, worse + 1)];
}

/** The test that the shape passes, for the solution. */
function proofOf(figure: Figure, shape: Shape): Evidence | undefined {
  if (shape === 'parallelogram' || shape === 'trapezoid') {
    const rails = gamesEvidence(figure, 'trapezoid');
    const pairs = rails?.type === 'rails' ? rails.pairs : [];
    const isParallel = (index: number): boolean => {
      const [a, b] = [around(figure.sides, index), around(figure.sides, index + 2)];
      return areParallel(a.from, a.to, b.from, b.to);
    };
    return { type: 'rails', pairs: pairs.filter((_, index) => isParallel(index)) };
  }
  if (shape === 'square' || shape === 'rectangle' || shape === 'right-triangle')
    return gamesEvidence(figure, shape, 'no-right-angle');
  return { type: 'lengths', sides: figure.sides.filter(({ equalGroup }) => equalGroup === 0) };
}

/** What is drawn under the monkeys and over them when the corners are not the shape asked for. */
export function missedShape(
  asked: Pick<BuildPuzzle, 'shape' | 'tilted'>,
  corners: readonly Point[],
): { under: JSX.Element; over: JSX.Element } {
  const { shape } = asked;
  const figure = figureOf(corners);
  const verdict = judgeBuild(asked, corners);

  function evidence(): Evidence | undefined {
    if (verdict === 'other' || verdict === 'correct') return undefined;
    if (verdict === 'unequal-sides' && shape === 'kite') return { type: 'lengths', sides: unevenPair(figure) };
    if (verdict !== 'special-case') return gamesEvidence(figure, shape, verdict);
    return shape === 'rectangle' || shape === 'kite'
      ? { type: 'lengths', sides: figure.sides }
      : gamesEvidence(figure, shape);
  }

  const shown = evidence();
  const level = figure.dents.length > 0 ? [] : figure.sides.filter((_, side) => isLevel(figure.outline, side));
  return {
    under: (
      <Layer box={PLOT}>
        {haze}
        <Outline figure={figure} labels={shown?.type === 'lengths' ? 'lengths' : 'count'} />
      </Layer>
    ),
    over: (
      <>
        <Layer box={PLOT} class="gm-on-top">
          {verdict === 'special-case' && <Marks figure={figure} />}
          {!shown && (
            <>
              <After wait={0.3}>
                <Line
                  d={level.map(({ from, to }) => pathThrough([from, to])).join('')}
                  color={COLORS.wrong}
                  width={24}
                />
              </After>
              {[
                ...figure.dents,
                ...level.map(({ from, to }) => ({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 })),
              ].map((at, index) => (
                <Verdict key={index} at={at} isRight={false} wait={0.7} />
              ))}
            </>
          )}
        </Layer>
        {shown && <Acted figure={figure} evidence={shown} />}
      </>
    ),
  };
}

/** A right answer lights its forcefield, which keeps the eagle off. A solution is tested instead, as a wrong answer was. */
export function builtShape(
  { shape }: BuildPuzzle,
  corners: Point[],
  isSolution: boolean,
  quiet: 'equal' | 'parallel',
): { under: JSX.Element; over: JSX.Element } {
  const figure = figureOf(corners);
  const proof = isSolution && proofOf(figure, shape);
  return {
    under: proof ? (
      <Layer box={PLOT}>
        {haze}
        <Outline figure={figure} labels="lengths" />
      </Layer>
    ) : (
      <Forcefield figure={figure} />
    ),
    over: (
      <>
        <Layer box={PLOT}>
          <Marks figure={figure} quiet={quiet} />
        </Layer>
        {proof ? <Acted figure={figure} evidence={proof} /> : <Sparkles sides={figure.sides} />}
        {!isSolution && <Swoop at={corners} />}
      </>
    ),
  };
}
