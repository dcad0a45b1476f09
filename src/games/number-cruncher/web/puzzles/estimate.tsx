import './estimate.css';
import type { JSX } from 'preact';
import type { Shown } from '../../../../text/trail-words.ts';
import type { BoardProps, SkillScreen } from '../../../../web/ui/puzzles/parts.ts';
import { type EstimatePuzzle, leewayOf, STOPS, stopNearest, valueAtStop } from '../../puzzles/estimate.ts';
import { placeOn } from '../../words/puzzles/estimate.ts';
import type { NumberWords } from '../../words/puzzles/trail.ts';
import { gold, INK, Line, times } from '../art/paper.tsx';
import { Dragged } from './Dragged.tsx';
import { AnswerBox, PaperLine, Pointer, Sheet, xOnPaper } from './figure.tsx';
import { besideWagon, MARGIN, Post, RAIL_Y, Rail, Station, Wagon, Way, xOn } from './rail.tsx';
import {
  Appear,
  Arrive,
  clamp,
  counting,
  Hand,
  over,
  Plate,
  Stage,
  Text,
  TONES,
  takeOf,
  toneOf,
  Worker,
} from './stage.tsx';

type Props = BoardProps<EstimatePuzzle, number, NumberWords>;

const MEASURE_TAKES = 1.3;

/** The tenths of the rail that a show counts: all of them for a right answer, and else only as far as the wagon. */
function tenthsOf({ from, to }: EstimatePuzzle, { answer, correct }: Shown<number>): number[] {
  return times(9, (tenth) => from + ((to - from) * (tenth + 1)) / 10).filter((value) => correct || value <= answer);
}

/** What the wagon is dragged by. After a miss it widens to hold the reading, and invites another try. */
function Handle({ x, half }: { x: number; half: number }): JSX.Element {
  return (
    <g transform={`translate(${x} ${RAIL_Y + 66})`}>
      <rect
        x={-half}
        y="-17"
        width={2 * half}
        height="34"
        rx="17"
        fill={gold.base}
        stroke={gold.shade}
        stroke-width="2"
      />
      <Line d={`M${15 - half}-7l-7 7 7 7M${half - 15}-7l7 7-7 7M-3-6V6m6 0V-6`} color={INK} width={3} />
    </g>
  );
}

/** The robot runs a tape out to the wagon, and reads it. */
function Measuring({
  puzzle,
  words,
  shown,
  width,
  locked,
}: Pick<Props, 'puzzle' | 'words' | 'locked'> & { shown: Shown<number>; width: number }) {
  const { number } = puzzle;
  const x = (value: number): number => xOn(puzzle, width, value);
  const stop = x(shown.answer);
  const tenths = tenthsOf(puzzle, shown);
  const wagon = <Wagon x={stop} width={width} tone={toneOf(shown)} label={words.number(number)} />;
  const reading = words.number(shown.answer);
  const color = TONES[toneOf(shown)][0];
  return (
    <>
      {shown.correct && (
        <Appear at={MEASURE_TAKES}>
          <path
            d={`M${x(number - leewayOf(puzzle))} ${RAIL_Y + 12}H${x(number + leewayOf(puzzle))}`}
            stroke="#7fd69b"
            stroke-width="13"
          />
          <Post x={x(number)} color={color} />
        </Appear>
      )}
      {tenths.map((value, index) => (
        <Appear key={value} at={((index + 0.5) * MEASURE_TAKES) / tenths.length}>
          <Post x={x(value)} />
          {(puzzle.to <= 1000 || index % 2 === 0) && (
            <Text x={x(value)} y={RAIL_Y + 28} size={width < 480 ? 14 : 17}>
              {words.number(value)}
            </Text>
          )}
        </Appear>
      ))}
      <path class="np-tape" d={`M${MARGIN} ${RAIL_Y + 45}H${stop}`} pathLength={1} stroke={color} stroke-width="8" />
      <Arrive at={0} takes={MEASURE_TAKES} dx={MARGIN - stop}>
        {shown.isSolution && wagon}
      </Arrive>
      {!shown.isSolution && wagon}
      <Appear at={MEASURE_TAKES}>
        {!locked && <Handle x={stop} half={reading.length * 6 + 26} />}
        <Plate x={stop} y={RAIL_Y + 66} size={20} tone={toneOf(shown)}>
          {reading}
        </Plate>
        {!shown.correct && <Way x={stop} toward={x(number)} />}
      </Appear>
      <Arrive at={0} takes={MEASURE_TAKES} dx={MARGIN - stop}>
        <Worker x={besideWagon(stop)} y={shown.isSolution ? RAIL_Y : RAIL_Y + 88} size={72} />
      </Arrive>
    </>
  );
}

function Board({ puzzle, words, draft, setDraft, shown, locked, hint, demonstrates }: Props): JSX.Element {
  const { from, to, number } = puzzle;
  const place = clamp(Number(draft) || from, from, to);

  const draw = (width: number): JSX.Element => (
    <>
      {shown?.correct && <Station x={xOn(puzzle, width, number)} at={MEASURE_TAKES} />}
      <Rail {...puzzle} width={width} number={words.number} />
      {shown ? (
        <Measuring key={takeOf(shown)} {...{ puzzle, words, shown, width, locked }} />
      ) : (
        <>
          {hint &&
            ['¼', '½', '¾'].map((part, index) => (
              <Appear key={part} at={index * 0.15}>
                <Post x={xOn(puzzle, width, from + ((to - from) * (index + 1)) / 4)} />
                <Text x={xOn(puzzle, width, from + ((to - from) * (index + 1)) / 4)} y={RAIL_Y + 36} size={28}>
                  {part}
                </Text>
              </Appear>
            ))}
          {hint?.step === 'answer' && (
            <g opacity="0.55">
              <Wagon x={xOn(puzzle, width, number)} width={width} tone="right" label={words.number(number)} tall />
            </g>
          )}
          <Wagon x={xOn(puzzle, width, place)} width={width} tone="ask" label={words.number(number)} />
          <Handle x={xOn(puzzle, width, place)} half={30} />
          {demonstrates && <Hand x={MARGIN} y={RAIL_Y + 70} drags={70} />}
        </>
      )}
    </>
  );

  const controls = (width: number): JSX.Element | false =>
    !locked && (
      <>
        <Dragged {...{ width, from, to }} margin={MARGIN} step={1} onPoint={setDraft} />
        {/* It counts in stops, and says its place as a part of the rail. A number would be the answer read out. */}
        <input
          type="range"
          class="np-over np-slider"
          style={over(xOn(puzzle, width, place) - 36, RAIL_Y + 49, 72, 36)}
          max={STOPS}
          value={stopNearest(puzzle, place)}
          aria-label={words.estimate.wagon}
          aria-valuetext={placeOn(words.estimate, puzzle, place)}
          data-autofocus
          onInput={({ currentTarget }) => setDraft(valueAtStop(puzzle, currentTarget.valueAsNumber))}
        />
      </>
    );

  return <Stage label={words.skills.estimate.describe(puzzle)} draw={draw} controls={controls} />;
}

export const screen: SkillScreen<EstimatePuzzle, number, NumberWords> = {
  Board,
  read: (draft, _, words) => (typeof draft === 'number' ? { answer: draft } : { problem: words.estimate.moveFirst }),
  show: (puzzle, shown) => ({ ms: 1700, sound: counting(shown, tenthsOf(puzzle, shown).length, 0.1, MEASURE_TAKES) }),
  Figure({ puzzle, words, answer, marked }) {
    const { from, to, number } = puzzle;
    const x = (value: number): number => xOnPaper(from, to, value);
    const leeway = leewayOf(puzzle);
    return (
      <Sheet label={words.skills.estimate.describe(puzzle)} height={135}>
        {marked && <path d={`M${x(number - leeway)} 90H${x(number + leeway)}`} stroke="#bbb" stroke-width="22" />}
        <PaperLine ends={[words.number(from), words.number(to)]} gaps={marked ? 10 : 1} />
        {answer !== undefined && <Pointer x={x(answer)} dashed={marked && Math.abs(answer - number) > leeway} />}
        <AnswerBox x={answer === undefined ? 54 : clamp(x(answer), 54, 266)} y={27} text={words.number(number)} />
      </Sheet>
    );
  },
};
