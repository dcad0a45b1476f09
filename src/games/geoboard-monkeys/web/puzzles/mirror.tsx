import './mirror.css';
import type { JSX } from 'preact';
import type { Shown } from '../../../../text/trail-words.ts';
import { reflected } from '../../puzzles/completions.ts';
import { isSlanted, type MirrorPuzzle, reflectionOf } from '../../puzzles/mirror.ts';
import { boundsOf, minus, moved, pointsOf } from '../../puzzles/points.ts';
import { hasPoint, type Point, trees } from '../../rules/board.ts';
import { centerOf, distance, dot, turn } from '../../rules/geometry.ts';
import { outlineOf } from '../../rules/outline.ts';
import { At, INK, Layer, Line, Oval, scatter, times } from '../art/draw.tsx';
import { along, dotsAt, drawn, heading, PLOT, pathThrough, ringThrough } from '../board/spots.ts';
import { Butterfly } from './trees/Butterfly.tsx';
import { After, COLORS, haze, Jumps, Verdict } from './trees/marks.tsx';
import { Inked, Paper } from './trees/Paper.tsx';
import { readTrees, TreeBoard, type TreeScreen } from './trees/TreeBoard.tsx';
import { Wings } from './trees/Wings.tsx';

const FOLD_SECONDS = 1.5;
const CORNERS = pointsOf(-0.45, -0.45, 10.45, -0.45, 10.45, 10.45, -0.45, 10.45);

/** The river's middle line, run on past the last trees. */
function course({ line: [from, to] }: MirrorPuzzle): [Point, Point] {
  return [along({ from, to }, -0.045), along({ from, to }, 1.045)];
}

/** Water with wandering banks, and a stepping stone for each tree that it covers. */
function River({ puzzle }: { puzzle: MirrorPuzzle }): JSX.Element {
  const [from, to] = course(puzzle);
  const length = distance(from, to) * 100;
  const bank = (wide: number): string => {
    const waves = (way: number): string =>
      `q${(way * length) / 24} 9 ${(way * length) / 12} 0${`t${(way * length) / 12} 0`.repeat(11)}`;
    return `M0 ${-wide}${waves(1)}q22 ${wide} 0 ${2 * wide}${waves(-1)}q-22 ${-wide} 0 ${-2 * wide}`;
  };
  const ripples = times(
    16,
    (index) => `M${((index + scatter(index)) * length) / 17} ${index % 2 ? 21 : -21}q9-6 18 0t18 0`,
  );
  return (
    <>
      <At {...drawn(from)} turn={heading(from, to)}>
        <path d={bank(isSlanted(puzzle) ? 44 : 52)} fill="#d9bd7a" />
        <path d={bank(isSlanted(puzzle) ? 37 : 44)} fill="#3aa8e6" />
        <path d={bank(18)} fill="#6cc8f5" />
        <Line d={ripples.join('')} color="#d9f4ff" width={4} />
        <path d={`M0 0H${length}`} stroke="#fff" stroke-width="6" stroke-dasharray="14 16" />
      </At>
      {trees.map(
        (tree, index) =>
          turn(...puzzle.line, tree) === 0 && (
            <At key={index} {...drawn(tree)}>
              <Oval y={4} r={21} tall={17} fill="#2b6f9c" />
              <Oval r={20} tall={16} fill="#a9a3b8" />
              <Oval r={8} fill="#fffbe6" />
            </At>
          ),
      )}
    </>
  );
}

/** The shape to reflect, as a sheet of orange paper. */
function Given({ corners }: { corners: readonly Point[] }): JSX.Element {
  const ring = ringThrough(corners);
  return (
    <>
      <path d={ring} fill="#ff9d3c" fill-opacity="0.8" stroke="#fffdf6" stroke-width="26" />
      <Line d={ring} color={COLORS.across} width={13} />
      <Line d={dotsAt(corners)} color="#fffdf6" width={42} />
      <Line d={dotsAt(corners)} color={COLORS.across} width={29} />
    </>
  );
}

const footOf = ({ line }: MirrorPuzzle, corner: Point): Point => centerOf([corner, reflected(corner, ...line)]);

/** The corner whose way to the river is best to count: the nearest that is off it, by whole jumps if any is. */
function cornerToCount(puzzle: MirrorPuzzle): number {
  const costs = puzzle.figure.map((corner) => {
    const foot = footOf(puzzle, corner);
    return (distance(corner, foot) || 99) + (Number.isInteger(foot.x) ? 0 : 20);
  });
  return costs.indexOf(Math.min(...costs));
}

/** A tree on the empty bank that is no part of the answer. */
function farBank(puzzle: MirrorPuzzle): Point | undefined {
  const side = (point: Point): number => turn(...puzzle.line, point);
  return pointsOf(1, 2, 8, 1, 2, 9, 9, 8, 2, 1, 8, 9).find(
    (tree) =>
      side(tree) * side(centerOf(puzzle.figure)) < 0 &&
      Math.abs(side(tree)) > 10 &&
      !hasPoint(reflectionOf(puzzle), tree),
  );
}

/** A corner's jumps to the river, and its twin's. */
function Crossing({
  puzzle,
  corner,
  twin,
  wait,
}: {
  puzzle: MirrorPuzzle;
  corner: Point;
  twin?: Point;
  wait?: number;
}): JSX.Element {
  return (
    <>
      <Jumps from={corner} to={footOf(puzzle, corner)} color={COLORS.across} wait={wait} />
      {twin && <Jumps from={twin} to={footOf(puzzle, twin)} color={COLORS.shape} wait={wait} />}
    </>
  );
}

/** The child's half of the board turns over the river like a page, and lands on the other half. */
function Fold({ puzzle, shown }: { puzzle: MirrorPuzzle; shown: Shown<Point[]> }): JSX.Element {
  const { figure, line } = puzzle;
  const { answer, mistake, isSolution } = shown;
  const [from, to] = course(puzzle);
  const side = Math.sign(turn(...line, centerOf(figure)));
  const far = CORNERS.filter((corner) => turn(...line, corner) * side < -1).sort(
    (a, b) => dot(a, from, to) - dot(b, from, to),
  );
  const [hinge, axis] = [drawn(line[0]), minus(drawn(line[1]), drawn(line[0]))];
  const wait = isSolution ? 1.1 : 0.1;
  const style = {
    '--axis': `${axis.x * side}, ${axis.y * side}, 0`,
    '--hinge': `${(hinge.x + 50) / 11}% ${(hinge.y + 50) / 11}%`,
    '--wait': `${wait}s`,
  };
  const ring = ringThrough(outlineOf(answer));
  const reflection = reflectionOf(puzzle);
  const counted = cornerToCount(puzzle);
  const misplaced = moved(reflection, minus(boundsOf(answer).low, boundsOf(reflection).low));
  const twin = misplaced[counted] as Point;
  return (
    <>
      <div class="gm-on-top gm-folding" style={style}>
        <Layer box={PLOT}>
          <path d={ringThrough([from, ...far, to])} class="gm-page" />
          <path d={ring} fill="#8a68ee" fill-opacity="0.5" stroke={COLORS.shape} stroke-width="13" />
        </Layer>
      </div>
      <Layer box={PLOT} class="gm-on-top">
        {shown.correct && (
          <After wait={wait + FOLD_SECONDS + 0.3}>
            <Wings puzzle={puzzle} />
          </After>
        )}
        {(isSolution || mistake === 'wrong-distance' || mistake === 'ignored-slant') && (
          <Crossing
            puzzle={puzzle}
            corner={figure[counted] as Point}
            twin={mistake === 'ignored-slant' ? undefined : twin}
            wait={isSolution ? 0.1 : FOLD_SECONDS + 0.3}
          />
        )}
        {answer.map((corner, index) => {
          const landed = reflected(corner, ...line);
          const isOnBoard = Math.min(landed.x, landed.y, 10 - landed.x, 10 - landed.y) >= 0;
          return (
            <Verdict
              key={index}
              at={isOnBoard ? landed : corner}
              isRight={hasPoint(figure, landed)}
              wait={wait + FOLD_SECONDS + index * 0.1}
            />
          );
        })}
      </Layer>
    </>
  );
}

export const screen: TreeScreen<MirrorPuzzle> = {
  Board(props) {
    const { puzzle, shown, hint, demonstrates } = props;
    const under = (
      <Layer box={PLOT}>
        {shown && haze}
        <River puzzle={puzzle} />
        <Given corners={puzzle.figure} />
        {hint && <Crossing puzzle={puzzle} corner={puzzle.figure[cornerToCount(puzzle)] as Point} />}
      </Layer>
    );
    const over = shown ? (
      <Fold key={shown.isSolution} puzzle={puzzle} shown={shown} />
    ) : (
      demonstrates && <Butterfly line={puzzle.line} figure={puzzle.figure} />
    );
    return (
      <TreeBoard of={props} count={puzzle.figure.length} tapAt={farBank(puzzle)} keepsVine under={under} over={over} />
    );
  },
  Figure(props) {
    const { puzzle, answer, marked } = props;
    const river = pathThrough(course(puzzle));
    const reflection = reflectionOf(puzzle);
    const crossings = puzzle.figure.map((corner, index) => pathThrough([corner, reflection[index] as Point]));
    return (
      <Paper of={props}>
        <Line d={river} color="#3aa8e644" width={50} />
        <path d={river} stroke={INK} stroke-width="10" stroke-dasharray="36 26" />
        {answer && marked && <path d={crossings.join('')} stroke={INK} stroke-width="7" stroke-dasharray="1 18" />}
        <Inked corners={puzzle.figure} isGiven />
        {answer && <Inked corners={answer} />}
      </Paper>
    );
  },
  read: (draft, { figure }, words) => readTrees(draft, figure.length, words),
  show: (_, { isSolution }) => ({ ms: isSolution ? 3400 : 2500 }),
};
