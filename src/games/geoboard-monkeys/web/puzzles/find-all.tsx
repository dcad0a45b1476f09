import './find-all.css';
import type { JSX } from 'preact';
import { MOST_STARS } from '../../../../play/puzzles/stars.ts';
import { Icon } from '../../../../web/ui/Icon.tsx';
import { Stars } from '../../../../web/ui/puzzles/Endings.tsx';
import { cornersOf } from '../../puzzles/build.ts';
import { type FindAllPuzzle, twinOf } from '../../puzzles/find-all.ts';
import { BOARD_SIZE, type Point, trees } from '../../rules/board.ts';
import { figureAsPlaced } from '../../rules/figure.ts';
import { centerOf, signedDoubleArea } from '../../rules/geometry.ts';
import { At, clump, INK, Layer, Line, times } from '../art/draw.tsx';
import { forest } from '../art/Trees.tsx';
import { dotsAt, drawn, heading, ringThrough } from '../board/spots.ts';
import { Marks } from '../figure/Marks.tsx';
import { After, COLORS, Numeral, Verdict } from './trees/marks.tsx';
import { Sheet } from './trees/Paper.tsx';
import { plotOf, readTrees, TreeBoard, type TreeProps, type TreeScreen } from './trees/TreeBoard.tsx';

type Props = TreeProps<FindAllPuzzle>;

const PAINTS = ['#ff9d3c', '#3aa8e6', '#ee5a8a', '#7ccb5f', '#a88bff', '#ffd44d', '#3cc9b8', '#f2705a'];
const paintOf = (place: number): string => PAINTS[place % PAINTS.length] as string;
const treesOf = (size: number): Point[] => trees.filter(({ x, y }) => x < size && y < size);

/** With the one being shown, which the puzzle does not hold until its show is over. */
function foundSoFar({ puzzle, shown }: Props): Point[][] {
  return shown?.correct && !twinOf(puzzle, shown.answer) ? [...puzzle.found, shown.answer] : puzzle.found;
}

/** A corner of the forest, in a clearing of its own. */
function Grove({ size }: { size: number }): JSX.Element {
  const [top, wide] = [(BOARD_SIZE - size) * 100 - 50, size * 100];
  const bushes = times(9, (index) => (index * wide) / 8).flatMap((way, index) =>
    [`${way - 50} ${top}`, `${way - 50} ${top + wide}`, `-50 ${top + way}`, `${wide - 50} ${top + way}`].map(
      (at, edge) => `M${at}${clump(wide / 15, wide / 15, 7, index + edge)}`,
    ),
  );
  return (
    <Layer box={plotOf(size)} class="gm-glade">
      <path d={bushes.join('')} fill="#1f7a58" stroke="#58b872" stroke-width={size * 2} paint-order="stroke" />
      <rect x="-54" y={top - 4} width={wide + 8} height={wide + 10} rx={size * 7} fill="#f8ecc0" />
      <Line
        d={times(size, (line) => `M0 ${1000 - line * 100}h${wide - 100}M${line * 100} 1000v${100 - wide}`).join('')}
        color="#5b451c26"
        width={size / 2}
      />
      <svg x="-50" y={top + 4} width={wide} height={wide} viewBox={`-50 ${top + 4} ${wide} ${wide}`} aria-hidden="true">
        {forest}
      </svg>
    </Layer>
  );
}

/** A place for every shape to be found. A repeat's twin is picked out. */
function Shelf({ of, twin }: { of: Props; twin?: number }): JSX.Element {
  const { size, total } = of.puzzle;
  const { say } = of.words;
  const found = foundSoFar(of);
  return (
    <ol class="card gm-shelf" data-total={total} aria-label={say.findAll.found(found.length, total)}>
      {times(total, (place) => {
        const outline = found[place];
        return (
          <li key={place} class={place === twin ? 'gm-twin' : undefined} aria-hidden={outline ? undefined : true}>
            {outline && (
              <>
                <Layer box={plotOf(size)}>
                  <path d={ringThrough(outline)} fill={paintOf(place)} stroke={INK} stroke-width={size * 3} />
                  <Line d={dotsAt(treesOf(size))} color={INK} width={size * 4.5} />
                </Layer>
                <span class="sr-only">{say.places(outline)}</span>
              </>
            )}
            <b aria-hidden="true">{place + 1}</b>
          </li>
        );
      })}
    </ol>
  );
}

/** The child's shape lifts off, flips if it must, and turns onto the one that it repeats. */
function Repeat({
  outline,
  twin,
  place,
  size,
}: {
  outline: Point[];
  twin: Point[];
  place: number;
  size: number;
}): JSX.Element {
  const flips = signedDoubleArea(outline) * signedDoubleArea(twin) < 0;
  const [from, to] = [drawn(centerOf(outline)), drawn(centerOf(twin))];
  const facing = (ring: Point[]): number => heading(ring[0] as Point, ring[1] as Point);
  const degrees = facing(twin) - (flips ? 180 - facing(outline) : facing(outline));
  const style = {
    '--from': `translate(${from.x}px,${from.y}px)`,
    '--to': `translate(${to.x}px,${to.y}px)`,
    '--turn': `${((degrees + 900) % 360) - 180}deg`,
    '--flip': flips ? -1 : 1,
  };
  return (
    <>
      <path d={ringThrough(twin)} fill={paintOf(place)} fill-opacity="0.85" stroke={INK} stroke-width={size} />
      <g class="gm-repeat" style={style}>
        <At x={-from.x} y={-from.y}>
          <path d={ringThrough(outline)} fill="#fff" fill-opacity="0.3" stroke={COLORS.shape} stroke-width={size * 2} />
        </At>
      </g>
      <After wait={2}>
        <circle cx={to.x} cy={to.y} r={size * 6} fill={INK} stroke="#fff" stroke-width={size * 0.7} />
        <Numeral at={centerOf(twin)} size={size * 8}>
          {place + 1}
        </Numeral>
      </After>
    </>
  );
}

/** Corners that are no shape of the family: a cross on each flat one, or else the marks of its sides and angles. */
function Misfit({ corners, size }: { corners: Point[]; size: number }): JSX.Element {
  const figure = figureAsPlaced(corners);
  const flat = figure.families.length > 0 ? figure.flat : figure.outline.slice(1, -1);
  const crossed = flat.length > 0 ? flat : [centerOf(corners)];
  return (
    <>
      {flat.length === 0 && <Marks figure={figure} box={0.3} quiet="parallel" />}
      {crossed.map((at, index) => (
        <Verdict key={index} at={at} isRight={false} wait={0.3} size={size / 7} />
      ))}
    </>
  );
}

export const screen: TreeScreen<FindAllPuzzle> = {
  Board(props) {
    const { puzzle, shown } = props;
    const { size, family } = puzzle;
    const twin = shown && !shown.correct ? twinOf(puzzle, shown.answer) : undefined;
    const under = shown?.correct && (
      <Layer box={plotOf(size)}>
        <After wait={0}>
          <path
            d={ringThrough(shown.answer)}
            fill={paintOf(foundSoFar(props).length - 1)}
            fill-opacity="0.85"
            stroke={INK}
            stroke-width={size * 1.5}
          />
        </After>
      </Layer>
    );
    const over = shown && !shown.correct && (
      <Layer box={plotOf(size)} class="gm-on-top">
        {twin ? (
          <Repeat outline={shown.answer} twin={twin.corners} place={twin.place} size={size} />
        ) : (
          <Misfit corners={shown.answer} size={size} />
        )}
      </Layer>
    );
    const parts = { ground: <Grove size={size} />, beside: <Shelf of={props} twin={twin?.place} />, under, over };
    return <TreeBoard of={props} count={cornersOf(family)} size={size} keepsVine={!shown?.correct} {...parts} />;
  },
  /** A hunt may be left at any time, with the stars that it has earned. */
  Controls: (props) => (
    <div class="gm-hunt">
      <span class="card">
        <Stars count={Math.floor((MOST_STARS * foundSoFar(props).length) / props.puzzle.total)} words={props.words} />
      </span>
      <a class="button" href="#/shape-puzzles">
        <Icon name="left" /> {props.words.set.map}
      </a>
    </div>
  ),
  /** A small board for each shape, with those found already drawn. */
  Figure(props) {
    const { size, total, found } = props.puzzle;
    const outlines = props.answer ? [...found, props.answer] : found;
    const [columns, cell] = [total > 9 ? 4 : 3, size * 100 + 20];
    const [wide, tall] = [columns * cell, Math.ceil(total / columns) * cell];
    return (
      <Sheet of={props} box={`0 0 ${wide} ${tall}`}>
        <rect width={wide} height={tall} fill="#fff" />
        {times(total, (place) => (
          <At
            key={place}
            x={(place % columns) * cell + 60}
            y={Math.floor(place / columns) * cell + 60 - (BOARD_SIZE - size) * 100}
          >
            <rect
              x="-42"
              y={(BOARD_SIZE - size) * 100 - 42}
              width={cell - 36}
              height={cell - 36}
              rx="24"
              fill="none"
              stroke="#b9b9c8"
              stroke-width={size * 1.5}
            />
            {outlines[place] && (
              <path
                d={ringThrough(outlines[place])}
                fill="#22223b26"
                stroke={place < found.length ? INK : COLORS.shape}
                stroke-width={size * 4}
              />
            )}
            <Line d={dotsAt(treesOf(size))} color={INK} width={size * 7} />
          </At>
        ))}
      </Sheet>
    );
  },
  read: (draft, { family }, words) => readTrees(draft, cornersOf(family), words),
  show: (puzzle, { answer, correct }) => ({ ms: !correct && twinOf(puzzle, answer) ? 2300 : 1000 }),
};
