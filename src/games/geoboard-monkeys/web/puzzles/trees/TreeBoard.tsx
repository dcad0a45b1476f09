import './tree-board.css';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { AnyPuzzle } from '../../../../../play/puzzles/skill.ts';
import { playSound } from '../../../../../web/platform/sound.ts';
import { announce } from '../../../../../web/ui/announce.ts';
import type { BoardProps, SkillScreen } from '../../../../../web/ui/puzzles/parts.ts';
import { areTrees } from '../../../puzzles/points.ts';
import { BOARD_SIZE, hasPoint, type Point, without } from '../../../rules/board.ts';
import { squaredDistance } from '../../../rules/geometry.ts';
import { outlineOf } from '../../../rules/outline.ts';
import type { ShapeTrailWords } from '../../../words/puzzles/trail.ts';
import { branch, sprig } from '../../art/Branch.tsx';
import { Layer, times } from '../../art/draw.tsx';
import { Board } from '../../board/Board.tsx';
import { Hand } from '../../board/Hand.tsx';
import { Seat } from '../../board/HomeTree.tsx';
import { pointsOf, seated } from '../../board/placement.ts';
import { type Hands, useHands } from '../../board/useHands.ts';
import { sounds } from '../../sounds.ts';
import { Demonstration, Ghosts } from './pointers.tsx';
import { Vine } from './Vine.tsx';

export type TreeProps<Puzzle extends AnyPuzzle> = BoardProps<Puzzle, Point[], ShapeTrailWords>;
export type TreeScreen<Puzzle extends AnyPuzzle> = SkillScreen<Puzzle, Point[], ShapeTrailWords>;

/** The view box of a picture laid over the trees at the bottom left of the board. */
export const plotOf = (size: number): string => `-50 ${(BOARD_SIZE - size) * 100 - 50} ${size * 100} ${size * 100}`;

/** The draft as an answer, once every monkey has a tree. */
export function readTrees(
  draft: Point[] | undefined,
  count: number,
  { say }: ShapeTrailWords,
  pinned = 0,
): { answer: Point[] } | { problem: string } {
  const answer = draft && areTrees(draft, 1) ? draft : [];
  const missing = count - Math.max(pinned, answer.length);
  return missing > 0 ? { problem: say.build.toPlace(missing) } : { answer: outlineOf(answer) };
}

interface Props<Puzzle extends AnyPuzzle> {
  of: TreeProps<Puzzle>;
  /** How many monkeys an answer takes, with the pinned ones. */
  count: number;
  pinned?: readonly Point[];
  size?: number;
  /** Where the hand shows how to place a monkey, if not in the bottom left corner. */
  tapAt?: Point;
  ground?: ComponentChildren;
  /** Stands beside the board, where the monkeys would wait. */
  beside?: ComponentChildren;
  /** The vine gives way to what is shown, unless this is set. */
  keepsVine?: boolean;
  under?: ComponentChildren;
  over?: ComponentChildren;
}

/** The game's board, with just enough monkeys for one answer and a vine that joins them. */
export function TreeBoard<Puzzle extends AnyPuzzle>(props: Props<Puzzle>): JSX.Element {
  const { count, pinned = [], size = BOARD_SIZE, tapAt, ground, beside, keepsVine, under, over } = props;
  const { draft, setDraft, shown, moving, locked, hint, demonstrates, words } = props.of;
  const say = words.say.board;
  const troop = { monkeysLeft: count, pinned, size };
  const own = useHands(
    troop,
    say,
    () => (draft && areTrees(draft, 1) ? draft : []),
    (monkeys) => void setDraft(pointsOf(monkeys)),
  );
  // A find sends the monkeys home for the next one.
  useLayoutEffect(() => (draft ? undefined : own.reset(seated([], troop))), [!draft]);

  /** With nobody left at home, the nearest monkey hops over, so that one tap mends an answer. */
  function pressTree(tree: Point): void {
    const free = own.monkeys.filter((monkey) => !hasPoint(pinned, monkey));
    if (own.monkeys.length < count || hasPoint(own.monkeys, tree)) return void own.pressTree(tree);
    const [nearest] = free.sort((a, b) => squaredDistance(a, tree) - squaredDistance(b, tree));
    const monkeys = own.monkeys.map((monkey) => (monkey === nearest ? { ...monkey, x: tree.x, y: tree.y } : monkey));
    own.reset(monkeys);
    setDraft(pointsOf(monkeys));
    playSound(sounds.land);
    announce(say.changes.moved(tree));
  }

  const hands: Hands = {
    ...own,
    pressTree,
    monkeys: shown?.correct && (locked || moving) ? seated(shown.answer, troop) : own.monkeys,
  };
  const isWhole = count > 2 && hands.monkeys.length === count;
  const outline = isWhole ? outlineOf(pointsOf(hands.monkeys)) : hands.monkeys;
  const feeling = shown?.correct ? 'glad' : 'calm';
  return (
    <div class="gm-trees" style={{ '--size': size }} data-small={size < BOARD_SIZE || undefined}>
      {beside ?? (
        <div class="gm-waiting" aria-hidden="true">
          {times(Math.ceil((count - pinned.length) / 2), (bough) => (
            <div key={bough}>
              <span class="gm-limb">
                {branch}
                {sprig}
              </span>
              {times(Math.min(2, count - pinned.length - 2 * bough), (index) => (
                <Seat
                  key={index}
                  hands={hands}
                  feeling={feeling}
                  locked={locked}
                  seat={pinned.length + 2 * bough + index}
                />
              ))}
            </div>
          ))}
        </div>
      )}
      <Board
        hands={hands}
        words={say}
        feeling={feeling}
        locked={locked}
        outline={isWhole ? outline : []}
        ground={ground}
        under={
          <>
            {under}
            {(!shown || keepsVine) && (
              <Layer box={plotOf(size)}>
                <Vine through={outline} isClosed={isWhole} weight={Math.min(1, size / 7)} />
              </Layer>
            )}
          </>
        }
        over={
          <>
            {over}
            {hint?.step === 'answer' && (
              <Ghosts trees={without(hint.answer, hands.monkeys)} ring={hint.answer} box={plotOf(size)} />
            )}
            {demonstrates && !hint && (
              <Demonstration
                at={tapAt ?? (size < BOARD_SIZE || hasPoint(pinned, { x: 1, y: 1 }) ? { x: 0, y: 0 } : { x: 1, y: 1 })}
              />
            )}
          </>
        }
      />
      <Hand drag={hands.drag} />
    </div>
  );
}
