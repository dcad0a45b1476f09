import type { JSX } from 'preact';
import { type Angle, type AnglesPuzzle, angles, kindOf, rivalOf } from '../../puzzles/angles.ts';
import { culpritOf } from '../../puzzles/choices.ts';
import { minus, plus } from '../../puzzles/points.ts';
import type { Point } from '../../rules/board.ts';
import { distance } from '../../rules/geometry.ts';
import { angleLabel } from '../../words/puzzles/angles.ts';
import { At, INK, Line } from '../art/draw.tsx';
import { along, drawn, heading, pathThrough } from '../board/spots.ts';
import { degreesOf, InCorner, Moves, SquareTest, Tag, Turns } from './choices/acts.tsx';
import {
  type Choice,
  type ChoiceProps,
  type ChoiceScreen,
  ChoiceSheet,
  Choices,
  pickedIn,
  readChoice,
} from './choices/Choices.tsx';
import { Crocodile } from './choices/Crocodile.tsx';
import { MIDDLE, onDisc, roomFor, shortTurn, slice } from './choices/disc.ts';
import { COLORS } from './trees/marks.tsx';
import { Vine } from './trees/Vine.tsx';

/** Where the biggest is asked for, all have one scale, so that long arms look long. */
function fitted({ ask, angles: all }: AnglesPuzzle): Angle[] {
  const least = Math.min(...all.map(roomFor));
  return all.map((angle) => onDisc(angle, ask === 'biggest' ? least : roomFor(angle) * 0.92) as Angle);
}

/** How long every arm is once they have been trimmed, in trees on the disc. */
const TRIMMED = 2.2;

/** The angle with its corner in the middle of the disc, and both arms of one length. */
function centered([a, corner, b]: Angle, length: number): Angle {
  const arm = (to: Point): Point =>
    plus(MIDDLE, minus(along({ from: corner, to }, length / distance(corner, to)), corner));
  return [arm(a), MIDDLE, arm(b)];
}

const [UNLIT, LIT, RIVAL] = ['#d9ccff', '#8a68ee', '#58b0ff'];

function Fan({ of, radius, fill }: { of: Angle; radius: number; fill: string }): JSX.Element {
  return (
    <InCorner of={of}>
      <path d={slice(radius, 0, degreesOf(of))} fill={fill} stroke={INK} stroke-width="6" />
    </InCorner>
  );
}

function Vines({ of, isLit }: { of: Angle; isLit: boolean }): JSX.Element {
  return (
    <>
      {isLit && <Line d={pathThrough(of)} color="#ffd44d" width={62} />}
      <Fan of={of} radius={80} fill={isLit ? LIT : UNLIT} />
      <Vine through={of} isClosed={false} weight={0.95} />
      <At {...drawn(of[1])}>
        <circle r="15" fill="#ff6b93" stroke="#17502f" stroke-width="5" />
      </At>
    </>
  );
}

function Mouth({ of, radius = 80, fill }: { of: Angle; radius?: number; fill: string }): JSX.Element {
  return (
    <>
      <Fan of={of} radius={radius} fill={fill} />
      <Crocodile of={of} />
    </>
  );
}

/** The crocodile gives way to one with the same gape, whose jaws are as long as every other's. */
function Trimmed({ of, fill }: { of: Angle; fill: string }): JSX.Element {
  const [a, corner, b] = of;
  const { x, y } = drawn(corner);
  const start = Math.min(1.3, distance(a, corner), distance(b, corner)) / TRIMMED;
  return (
    <>
      <g class="gm-choice-cut">
        <Crocodile of={of} />
      </g>
      <Moves from={`translate(${x}px,${y}px)scale(${start})`} to="translate(0,0)scale(1)" wait={0.4} isThere>
        <Mouth of={centered(of, TRIMMED)} radius={TRIMMED * 85} fill={fill} />
      </Moves>
    </>
  );
}

function toCompare(props: ChoiceProps<AnglesPuzzle>): Omit<Choice, 'label'>[] {
  const { puzzle, shown, hint } = props;
  const [all, picked] = [fitted(puzzle), pickedIn(props)];
  const chosen = shown?.answer[0];
  const rival = chosen === undefined ? undefined : rivalOf(puzzle, chosen);
  return all.map((angle, index) => {
    const isLit = picked.includes(index);
    if (!shown && !hint) return { picture: <Mouth of={angle} fill={isLit ? LIT : UNLIT} /> };
    const picture = <Trimmed of={angle} fill={index === rival ? RIVAL : isLit ? LIT : UNLIT} />;
    if (index !== chosen || rival === undefined) return { picture, isCompared: true };
    const [own, other] = [degreesOf(angle), degreesOf(all[rival] as Angle)];
    // Where the two overlap it is clear, so that both are seen.
    const laid = (
      <InCorner of={centered(angle, TRIMMED)}>
        <path d={slice(TRIMMED * 112, Math.min(own, other), other)} fill={RIVAL} />
        <path d={slice(TRIMMED * 112, 0, other)} fill={`${RIVAL}40`} stroke={COLORS.up} stroke-width="12" />
      </InCorner>
    );
    return { picture, verdict: shown?.correct, visitor: { from: rival, picture: laid } };
  });
}

const squareCorner = (
  <path d="M150 0v150H0V0m0 150v70" fill="none" stroke={COLORS.across} stroke-width="10" stroke-dasharray="10 20" />
);

function toName(props: ChoiceProps<AnglesPuzzle>): Omit<Choice, 'label'>[] {
  const { puzzle, words, shown, hint } = props;
  const [right, picked] = [angles.solve(puzzle), pickedIn(props)];
  const culprit = shown && culpritOf(right, shown.answer);
  return fitted(puzzle).map((angle, index) => {
    const vines = <Vines of={angle} isLit={picked.includes(index) && index !== culprit} />;
    if (index !== culprit && !(shown?.correct && right.includes(index))) {
      const picture = (
        <>
          {vines}
          {hint && <InCorner of={angle}>{squareCorner}</InCorner>}
        </>
      );
      return { picture };
    }
    // The least turn that lays its first arm level.
    const by = shown?.mistake === 'upright-only' ? shortTurn(-2 * heading(angle[1], angle[0])) / 2 : 0;
    const tested = (
      <>
        {vines}
        <SquareTest of={angle} wait={by ? 0.9 : 0.1} isFine={right.includes(index)} />
      </>
    );
    const picture = (
      <>
        {by ? (
          <Turns by={by} trace={pathThrough(angle)}>
            {tested}
          </Turns>
        ) : (
          tested
        )}
        {index === culprit && <Tag text={words.say.angles.kinds[kindOf(puzzle.angles[index] as Angle)]} wait={1.5} />}
      </>
    );
    return { picture, verdict: right.includes(index) };
  });
}

export const screen: ChoiceScreen<AnglesPuzzle> = {
  Board(props) {
    const { puzzle, words } = props;
    const isOne = puzzle.ask === 'biggest';
    const choices = (isOne ? toCompare : toName)(props).map((choice, index) => ({
      ...choice,
      label: angleLabel(words.say, puzzle.angles[index] as Angle, index),
    }));
    return <Choices of={props} choices={choices} takesOne={isOne} />;
  },
  Figure(props) {
    const { puzzle, words, marked } = props;
    const isOne = puzzle.ask === 'biggest';
    const choices = fitted(puzzle).map((angle, index) => {
      const picture = (
        <>
          <Fan of={angle} radius={marked && isOne ? 160 : 80} fill="#22223b1c" />
          {marked && !isOne && <InCorner of={angle}>{squareCorner}</InCorner>}
          <Line d={pathThrough(angle)} color={INK} width={15} />
        </>
      );
      return { label: angleLabel(words.say, puzzle.angles[index] as Angle, index), picture };
    });
    return <ChoiceSheet of={props} choices={choices} right={angles.solve(puzzle)} />;
  },
  read: (draft, _, { say }) => readChoice(draft, say.angles.needOne),
  show: ({ ask }, { correct }) => ({ ms: correct && ask !== 'biggest' ? 1200 : 2100 }),
};
