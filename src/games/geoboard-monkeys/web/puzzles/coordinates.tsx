import './coordinates.css';
import type { JSX } from 'preact';
import { verdictOn } from '../../../../play/puzzles/skill.ts';
import type { Shown } from '../../../../text/trail-words.ts';
import { useLoaded } from '../../../../web/ui/useLoaded.ts';
import { type CoordinatesPuzzle, coordinates, hiderIn, type Journey, journeyOf } from '../../puzzles/coordinates.ts';
import { keyOfTrees, moved, plus } from '../../puzzles/points.ts';
import { hasPoint, type Point } from '../../rules/board.ts';
import { nearest } from '../../rules/geometry.ts';
import { At, clump, INK, Layer, Line } from '../art/draw.tsx';
import { Monkey } from '../art/Monkey.tsx';
import { clamp, dotsAt, drawn, onTree, PLOT } from '../board/spots.ts';
import { After, COLORS, haze, Jumps, type Reading, Sign, Verdict } from './trees/marks.tsx';
import { Inked, Paper } from './trees/Paper.tsx';
import { PictureOn } from './trees/pictures.tsx';
import { readTrees, TreeBoard, type TreeScreen } from './trees/TreeBoard.tsx';

/** The seconds that a journey takes, however long it is. */
const TRAVEL = 1.8;

const paceOf = ({ x, y }: Point): number => TRAVEL / Math.max(4, Math.abs(x) + Math.abs(y));

/** Its jumps across and then up, counted as they are made. */
function Track({ from, jumps }: Omit<Journey, 'asked'>): JSX.Element {
  const [turning, pace] = [{ x: from.x + jumps.x, y: from.y }, paceOf(jumps)];
  return (
    <>
      <Jumps from={from} to={turning} color={COLORS.across} pace={pace} />
      <Jumps from={turning} to={plus(from, jumps)} color={COLORS.up} pace={pace} wait={Math.abs(jumps.x) * pace} />
    </>
  );
}

/** The style of something that makes a journey, and ends where it is drawn. */
function traveling(jumps: Point): Record<string, number | string> {
  const [across, up] = [Math.abs(jumps.x) * paceOf(jumps), Math.abs(jumps.y) * paceOf(jumps)];
  return {
    '--across': jumps.x,
    '--up': jumps.y,
    '--first': `${across}s`,
    '--then': `${up}s`,
    '--pace': `${paceOf(jumps)}s`,
  };
}

/** A pair of numbers, each in its direction's color: as coordinates, or with arrows for a move. */
function reading({ x, y }: Point, isMove: boolean): Reading {
  const [across, up] = isMove
    ? [`${Math.abs(x)}${x < 0 ? '←' : '→'}`, `${Math.abs(y)}${y < 0 ? '↓' : '↑'}`]
    : [`${x}`, `${y}`];
  const [open, comma, close] = isMove ? ['', ' ', ''] : ['(', ', ', ')'];
  const text = [
    open,
    <tspan key="x" fill={COLORS.across}>
      {across}
    </tspan>,
    comma,
    <tspan key="y" fill={COLORS.up}>
      {up}
    </tspan>,
    close,
  ];
  return { text, length: across.length + up.length + 2.4 };
}

/** Whoever hid in the tree springs out of its leaves, on the side that has more room. */
function Found({ at }: { at: Point }): JSX.Element {
  // It arrives while the monkey is on its way to the tree.
  const art = useLoaded(() => import('../art/visitors.tsx'), []);
  const way = at.x > 6 ? -1 : 1;
  const [from, to] = [drawn(at), drawn({ x: at.x + 2.2 * way, y: clamp(1.2, at.y - 0.6, 7.6) })];
  const style = { '--from': `${from.x - to.x}px,${from.y - to.y}px`, '--wait': `${TRAVEL}s` };
  return (
    <At {...to}>
      <g class="gm-found" style={style}>
        <At y={-120}>
          <path d={`M0 0${clump(150, 150, 12)}`} fill="#fffdf6" stroke="#ffd44d" stroke-width="14" />
        </At>
        <At size={1.9}>
          <Line d="M-60 5q60-8 120 0" color="#6f4229" width={11} />
          {art?.visitors[hiderIn(at)]}
        </At>
      </g>
    </At>
  );
}

function layersFor(
  puzzle: CoordinatesPuzzle,
  shown: Shown<Point[]>,
): { under: JSX.Element; over: JSX.Element; keepsVine: boolean } {
  const { points, by, picture } = puzzle;
  const { answer, correct, mistake, isSolution } = shown;
  const { from, jumps, asked } = journeyOf(puzzle, answer, mistake);
  const end = plus(from, jumps);
  const right = coordinates.solve(puzzle);
  const slid = by && picture && keyOfTrees(moved(points, jumps)) === keyOfTrees(answer) && picture;
  const revealed = !by && correct && picture;
  // A finished picture is its own proof.
  const travels = !revealed || isSolution;
  const rows = [{ got: reading(jumps, Boolean(by)), asked: correct ? undefined : reading(asked, Boolean(by)) }];
  return {
    keepsVine: !slid && !revealed,
    under: (
      <>
        <Layer box={PLOT} key={isSolution}>
          {haze}
          {by && picture && (
            <g opacity={slid ? 0.35 : 1}>
              <PictureOn picture={picture} corners={points} />
            </g>
          )}
          {revealed && (
            <After wait={isSolution ? TRAVEL : 0.1}>
              <PictureOn picture={revealed} corners={points} />
            </After>
          )}
        </Layer>
        {slid && (
          <div class="gm-travel" key={`${isSolution}`} style={traveling(jumps)}>
            <Layer box={PLOT}>
              <PictureOn picture={slid} corners={moved(points, jumps)} />
            </Layer>
          </div>
        )}
      </>
    ),
    over: (
      <>
        <Layer box={PLOT} class="gm-on-top" key={isSolution}>
          {travels && <Track from={from} jumps={jumps} />}
          {!correct &&
            answer.map((tree, index) => (
              <Verdict key={index} at={tree} isRight={hasPoint(right, tree) && !slid} wait={TRAVEL} />
            ))}
          {correct && !picture && <Found at={end} />}
          {travels && (picture || !correct) && (
            <Sign near={[...answer, { x: end.x, y: from.y }]} rows={rows} wait={TRAVEL + 0.2} />
          )}
        </Layer>
        {travels && !slid && (
          <span
            class="gm-at gm-on-top gm-travel gm-runner"
            key={`${isSolution}`}
            style={{ ...onTree(end), ...traveling(jumps) }}
          >
            <span>
              <Monkey pose="cheer" mood="eager" />
            </span>
          </span>
        )}
      </>
    ),
  };
}

export const screen: TreeScreen<CoordinatesPuzzle> = {
  Board(props) {
    const { puzzle, shown, hint } = props;
    const { points, by, picture } = puzzle;
    const { from, jumps } = journeyOf(puzzle, coordinates.solve(puzzle));
    const under = (
      <Layer box={PLOT}>
        {by && picture && (
          <>
            <PictureOn picture={picture} corners={points} />
            <Line d={dotsAt(points)} color="#fffdf6" width={42} />
            <Line d={dotsAt(points)} color={INK} width={29} />
          </>
        )}
        {hint && <Track from={from} jumps={hint.step === 'answer' ? jumps : { x: Math.min(1, jumps.x), y: 0 }} />}
      </Layer>
    );
    // A hand on the picture would suggest dragging it.
    const tapAt = by && nearest(points, { x: 1, y: 1 }) < 2.5 ? { x: 9, y: 9 } : undefined;
    return (
      <TreeBoard of={props} tapAt={tapAt} count={points.length} {...(shown ? layersFor(puzzle, shown) : { under })} />
    );
  },
  Figure(props) {
    const { puzzle, answer, marked } = props;
    return (
      <Paper of={props}>
        {puzzle.by && <Inked corners={puzzle.points} isGiven />}
        {answer && marked && <Track {...journeyOf(puzzle, answer, verdictOn(coordinates, puzzle, answer))} />}
        {answer && <Inked corners={answer} />}
      </Paper>
    );
  },
  read: (draft, { points }, words) => readTrees(draft, points.length, words),
  show: ({ by, picture }, { correct, isSolution }) => ({ ms: picture && !by && correct && !isSolution ? 700 : 2400 }),
};
