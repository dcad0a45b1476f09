import type { JSX } from 'preact';
import { type BuildPuzzle, cornersOf } from '../../puzzles/build.ts';
import { pointsOf } from '../../puzzles/points.ts';
import type { Point } from '../../rules/board.ts';
import { figureOf } from '../../rules/figure.ts';
import { INK, Layer, Line } from '../art/draw.tsx';
import { PLOT, pathThrough } from '../board/spots.ts';
import { Acted } from '../figure/Acted.tsx';
import { Forcefield, Sparkles } from '../figure/Forcefield.tsx';
import { Marks } from '../figure/Marks.tsx';
import { Outline } from '../figure/Sides.tsx';
import { COLORS, haze } from './trees/marks.tsx';
import { dotsAt, Inked, Paper } from './trees/Paper.tsx';
import { Example } from './trees/pointers.tsx';
import { missedShape, proofOf } from './trees/ShapeShow.tsx';
import { Swoop } from './trees/Swoop.tsx';
import { readTrees, TreeBoard, type TreeScreen } from './trees/TreeBoard.tsx';

const EXAMPLES: Record<BuildPuzzle['shape'], Point[]> = {
  square: pointsOf(0, 0, 3, 0, 3, 3, 0, 3),
  rectangle: pointsOf(0, 0, 4, 0, 4, 2.5, 0, 2.5),
  rhombus: pointsOf(2, 0, 4, 1.25, 2, 2.5, 0, 1.25),
  parallelogram: pointsOf(0, 0, 3, 0, 4, 2, 1, 2),
  trapezoid: pointsOf(0, 0, 4, 0, 3.25, 2.5, 1.25, 2.5),
  kite: pointsOf(1.5, 0, 3, 2.25, 1.5, 3.5, 0, 2.25),
  'isosceles-triangle': pointsOf(0, 0, 2.5, 0, 1.25, 3.25),
  'right-triangle': pointsOf(0, 0, 4, 0, 0, 2.75),
};

const quietFor = (shape: BuildPuzzle['shape']): 'equal' | 'parallel' =>
  shape === 'parallelogram' || shape === 'trapezoid' ? 'equal' : 'parallel';

/** The nudge: one shape of the kind, with its marks. */
function nudge({ shape, pinned }: BuildPuzzle): JSX.Element {
  const figure = figureOf(EXAMPLES[shape]);
  return (
    <Example of={figure.outline} awayFrom={pinned}>
      <path d={`${pathThrough(figure.outline)}z`} fill="#cdbcff" stroke={COLORS.shape} stroke-width="14" />
      <Marks figure={figure} quiet={quietFor(shape)} />
    </Example>
  );
}

/** A right answer lights its forcefield, which keeps the eagle off. A solution is tested instead, as a wrong answer was. */
function builtShape(
  { shape }: BuildPuzzle,
  corners: Point[],
  isSolution: boolean,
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
          <Marks figure={figure} quiet={quietFor(shape)} />
        </Layer>
        {proof ? <Acted figure={figure} evidence={proof} /> : <Sparkles sides={figure.sides} />}
        {!isSolution && <Swoop at={corners} />}
      </>
    ),
  };
}

export const screen: TreeScreen<BuildPuzzle> = {
  Board(props) {
    const { puzzle, shown, hint } = props;
    const layers =
      shown && (shown.correct ? builtShape(puzzle, shown.answer, shown.isSolution) : missedShape(puzzle, shown.answer));
    return (
      <TreeBoard
        of={props}
        count={cornersOf(puzzle.shape)}
        pinned={puzzle.pinned}
        over={hint?.step === 'nudge' && nudge(puzzle)}
        {...layers}
      />
    );
  },
  Figure: (props) => (
    <Paper of={props}>
      {props.answer && <Inked corners={props.answer} />}
      {props.answer && props.marked && <Marks figure={figureOf(props.answer)} />}
      <Line d={dotsAt(props.puzzle.pinned)} color={INK} width={52} />
    </Paper>
  ),
  read: (draft, { shape, pinned }, words) => readTrees(draft, cornersOf(shape), words, pinned.length),
  show: (_, { correct, isSolution }) => ({ ms: correct && !isSolution ? 1800 : 2000 }),
};
