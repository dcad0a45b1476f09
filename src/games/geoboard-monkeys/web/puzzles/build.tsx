import type { JSX } from 'preact';
import { type BuildPuzzle, cornersOf } from '../../puzzles/build.ts';
import { pointsOf } from '../../puzzles/points.ts';
import type { Point } from '../../rules/board.ts';
import { figureOf } from '../../rules/figure.ts';
import { INK, Line } from '../art/draw.tsx';
import { dotsAt, ringThrough } from '../board/spots.ts';
import { Marks } from '../figure/Marks.tsx';
import { COLORS } from './trees/marks.tsx';
import { Inked, Paper } from './trees/Paper.tsx';
import { Example } from './trees/pointers.tsx';
import { readTrees, TreeBoard, type TreeScreen } from './trees/TreeBoard.tsx';
import { useShapeShow } from './trees/useShapeShow.ts';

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
      <path d={ringThrough(figure.outline)} fill="#cdbcff" stroke={COLORS.shape} stroke-width="14" />
      <Marks figure={figure} quiet={quietFor(shape)} />
    </Example>
  );
}

export const screen: TreeScreen<BuildPuzzle> = {
  Board(props) {
    const { puzzle, shown, hint } = props;
    const acts = useShapeShow(props);
    const layers = shown?.correct
      ? acts?.builtShape(puzzle, shown.answer, shown.isSolution, quietFor(puzzle.shape))
      : shown && acts?.missedShape(puzzle, shown.answer);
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
