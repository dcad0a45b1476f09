import type { JSX } from 'preact';
import { verdictOn } from '../../../../play/puzzles/skill.ts';
import { type AreaPuzzle, area as areaSkill, squareCorner } from '../../puzzles/area.ts';
import { cornersOf, isLevel } from '../../puzzles/build.ts';
import { boundsOf, minus, plus, pointsOf } from '../../puzzles/points.ts';
import type { Point } from '../../rules/board.ts';
import { figureOf } from '../../rules/figure.ts';
import { signedDoubleArea } from '../../rules/geometry.ts';
import type { ShapeTrailWords } from '../../words/puzzles/trail.ts';
import { At, clump, INK, Layer, Line, times } from '../art/draw.tsx';
import { drawn, PLOT, ringThrough } from '../board/spots.ts';
import { UnitSquares } from '../figure/Sides.tsx';
import { After, COLORS, haze, Jumps, Numeral, type Reading, Sign, Verdict } from './trees/marks.tsx';
import { Inked, Paper } from './trees/Paper.tsx';
import { Example } from './trees/pointers.tsx';
import { readTrees, TreeBoard, type TreeScreen } from './trees/TreeBoard.tsx';
import { useShapeShow } from './trees/useShapeShow.ts';

/** The seconds that counting takes, however much there is to count. */
const COUNTING = 1.3;
const TILE = '#cdbcff';

const ICONS = {
  area: <path d="M-27-27h54v54h-54zM0-27v54M-27 0h54" fill={TILE} stroke={COLORS.shape} stroke-width="5" />,
  perimeter: (
    <path
      d="M-25-25h50v50h-50z"
      fill="none"
      stroke={COLORS.across}
      stroke-width="9"
      stroke-dasharray="11 14"
      stroke-dashoffset="-7"
    />
  ),
};

/** Numbered tiles, laid row by row over the box around the corners. */
function Tiles({ corners }: { corners: readonly Point[] }): JSX.Element {
  const { low, high } = boundsOf(corners);
  const { x: wide, y: tall } = minus(high, low);
  return (
    <>
      {times(wide * tall, (tile) => {
        const row = Math.floor(tile / wide);
        const at = { x: low.x + (tile % wide) + 0.5, y: high.y - row - 0.5 };
        const { x, y } = drawn(at);
        return (
          <After key={tile} wait={(tile / (wide * tall)) * COUNTING}>
            <rect
              x={x - 48}
              y={y - 48}
              width="96"
              height="96"
              rx="10"
              fill={row % 2 ? '#e2d8ff' : TILE}
              stroke="#fff"
              stroke-width="4"
            />
            <Numeral at={at} size={42} color={INK}>
              {tile + 1}
            </Numeral>
          </After>
        );
      })}
    </>
  );
}

interface Props {
  puzzle: AreaPuzzle;
  corners: readonly Point[];
  mistake?: string;
}

/** The tiles inside, if the area was asked for or was mistaken for the perimeter. */
function Inside({ puzzle, corners, mistake }: Props): JSX.Element | null {
  const angle = squareCorner(puzzle, corners);
  if (!angle) return null;
  const [before, corner, after] = angle;
  const figure = figureOf(corners);
  const ring = ringThrough(figure.outline);
  const otherHalf = ringThrough([before, plus(before, minus(after, corner)), after]);
  return (
    <>
      <path d={ring} fill="#fffdf6" fill-opacity="0.6" />
      {(puzzle.area !== undefined || mistake === 'swapped-measures') &&
        (figure.tilted ? <UnitSquares figure={figure} /> : <Tiles corners={corners} />)}
      {puzzle.shape === 'right-triangle' && (
        <After wait={COUNTING + 0.2}>
          <path
            d={otherHalf}
            fill="#fffdf6"
            fill-opacity="0.72"
            stroke={COLORS.shape}
            stroke-width="6"
            stroke-dasharray="4 16"
          />
        </After>
      )}
      <Line d={ring} color={COLORS.shape} width={12} />
    </>
  );
}

/** The steps round the edge, likewise. Where trees were counted for an area, the gaps along two sides. */
function Edge({ puzzle, corners, mistake }: Props): JSX.Element | null {
  const { sides, outline, perimeter, tilted } = figureOf(corners);
  const goesRound = puzzle.perimeter !== undefined || mistake === 'swapped-measures';
  if (tilted || !squareCorner(puzzle, corners) || !(goesRound || mistake === 'counted-trees')) return null;
  const aside = 0.24 * Math.sign(signedDoubleArea(outline));
  const pace = COUNTING / perimeter.value;
  const counting = goesRound ? sides : sides.filter((_, index) => isLevel(outline, index)).slice(0, 2);
  return (
    <>
      {counting.map((side, index) => {
        const before = counting.slice(0, index).reduce((sum, { length }) => sum + length.value, 0);
        return (
          <Jumps
            key={index}
            {...side}
            color={COLORS.across}
            counted={goesRound ? before : 0}
            aside={aside}
            pace={pace}
            wait={before * pace}
          />
        );
      })}
    </>
  );
}

/** What the child counted along the lowest side: its trees, which are one more than its gaps. */
function CountedTrees({ corners }: { corners: readonly Point[] }): JSX.Element | null {
  const { low, high } = boundsOf(corners);
  if (figureOf(corners).tilted) return null;
  const count = high.x - low.x + 1;
  // A triangle's level side may be its top.
  const y = corners.filter((corner) => corner.y === low.y).length > 1 ? low.y - 0.95 : high.y + 0.95;
  return (
    <>
      {times(count, (tree) => {
        const at = { x: low.x + tree, y };
        return (
          <After key={tree} wait={COUNTING + (0.6 * tree) / count}>
            <At {...drawn(at)}>
              <Line d="M0 20v28" color="#6f4229" width={14} />
              <path
                d={`M0 0${clump(36, 32, 7, tree)}`}
                fill={tree + 1 < count ? COLORS.right : COLORS.wrong}
                stroke="#fff"
                stroke-width="4"
              />
            </At>
            <Numeral at={at} size={42}>
              {tree + 1}
            </Numeral>
          </After>
        );
      })}
      <Verdict at={{ x: high.x + 0.6, y }} isRight={false} size={0.9} wait={COUNTING + 0.6} />
    </>
  );
}

const Measured = (props: Props): JSX.Element => (
  <>
    <Inside {...props} />
    <Edge {...props} />
  </>
);

function Tally({ puzzle, corners, words }: Props & { words: ShapeTrailWords }): JSX.Element {
  const { area, perimeter } = figureOf(corners);
  const reading = (value: number): Reading => {
    const text = words.say.terms.length({ value, exact: true });
    return { text, length: text.length + 0.3 };
  };
  const rows = (['area', 'perimeter'] as const).flatMap((measure) => {
    const [asked, got] = [puzzle[measure], measure === 'area' ? area : perimeter.value];
    return asked ? { icon: ICONS[measure], got: reading(got), asked: got === asked ? undefined : reading(asked) } : [];
  });
  return <Sign near={corners} rows={rows} wait={COUNTING + 0.5} />;
}

/** The nudge shows what the measure means, on a small shape. */
const EXAMPLE = pointsOf(0, 0, 3, 0, 3, 2, 0, 2);

export const screen: TreeScreen<AreaPuzzle> = {
  Board(props) {
    const acts = useShapeShow(props);
    const { puzzle, shown, hint, words } = props;
    const board = { of: props, count: cornersOf(puzzle.shape) };
    if (!shown) {
      const corners = EXAMPLE.slice(0, board.count);
      const example = hint?.step === 'nudge' && (
        <Example of={corners} awayFrom={[]}>
          <Measured puzzle={puzzle} corners={corners} />
        </Example>
      );
      return <TreeBoard {...board} over={example} />;
    }
    const { answer, mistake, isSolution } = shown;
    if (!squareCorner(puzzle, answer)) return <TreeBoard {...board} {...acts?.missedShape(puzzle, answer)} />;
    const under = (
      <Layer key={isSolution} box={PLOT}>
        {haze}
        <Inside puzzle={puzzle} corners={answer} mistake={mistake} />
      </Layer>
    );
    const over = (
      <Layer key={isSolution} box={PLOT} class="gm-on-top">
        <Edge puzzle={puzzle} corners={answer} mistake={mistake} />
        {mistake === 'counted-trees' && <CountedTrees corners={answer} />}
        <Tally puzzle={puzzle} corners={answer} words={words} />
      </Layer>
    );
    return <TreeBoard {...board} under={under} over={over} />;
  },
  Figure: (props) => (
    <Paper of={props}>
      {props.answer && props.marked && (
        <Measured
          puzzle={props.puzzle}
          corners={props.answer}
          mistake={verdictOn(areaSkill, props.puzzle, props.answer)}
        />
      )}
      {props.answer && !(props.marked && squareCorner(props.puzzle, props.answer)) && <Inked corners={props.answer} />}
    </Paper>
  ),
  read: (draft, { shape }, words) => readTrees(draft, cornersOf(shape), words),
  show: () => ({ ms: 2300 }),
};
