import type { JSX } from 'preact';
import { type BuildPuzzle, cornersOf } from '../../puzzles/build.ts';
import type { Point } from '../../rules/board.ts';
import { figureOf } from '../../rules/figure.ts';
import { INK, Layer, Line } from '../art/draw.tsx';
import { PLOT } from '../board/spots.ts';
import { Acted } from '../figure/Acted.tsx';
import { Forcefield, Sparkles } from '../figure/Forcefield.tsx';
import { Marks } from '../figure/Marks.tsx';
import { Outline } from '../figure/Sides.tsx';
import { haze } from './trees/marks.tsx';
import { dotsAt, Inked, Paper } from './trees/Paper.tsx';
import { missedShape, proofOf } from './trees/ShapeShow.tsx';
import { readTrees, TreeBoard, type TreeScreen } from './trees/TreeBoard.tsx';

/** A right answer lights its forcefield. A solution is tested instead, as a wrong answer was. */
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
          <Marks figure={figure} quiet={shape === 'parallelogram' || shape === 'trapezoid' ? 'equal' : 'parallel'} />
        </Layer>
        {proof ? <Acted figure={figure} evidence={proof} /> : <Sparkles sides={figure.sides} />}
      </>
    ),
  };
}

export const screen: TreeScreen<BuildPuzzle> = {
  Board(props) {
    const { puzzle, shown } = props;
    const layers =
      shown && (shown.correct ? builtShape(puzzle, shown.answer, shown.isSolution) : missedShape(puzzle, shown.answer));
    return <TreeBoard of={props} count={cornersOf(puzzle.shape)} pinned={puzzle.pinned} {...layers} />;
  },
  Figure: (props) => (
    <Paper of={props}>
      {props.answer && <Inked corners={props.answer} />}
      {props.answer && props.marked && <Marks figure={figureOf(props.answer)} />}
      <Line d={dotsAt(props.puzzle.pinned)} color={INK} width={52} />
    </Paper>
  ),
  read: (draft, { shape, pinned }, words) => readTrees(draft, cornersOf(shape), words, pinned.length),
  show: (_, { correct, isSolution }) => ({ ms: correct && !isSolution ? 700 : 2000 }),
};
