import './estimate.css';
import type { JSX } from 'preact';
import type { Shown } from '../../../../text/trail-words.ts';
import type { BoardProps, SkillScreen } from '../../../../web/ui/puzzles/parts.ts';
import { type EstimatePuzzle, leewayOf, STOPS, stopNearest, valueAtStop } from '../../puzzles/estimate.ts';
import { placeOn } from '../../words/puzzles/estimate.ts';
import type { NumberWords } from '../../words/puzzles/trail.ts';
import { Line, times } from '../art/paper.tsx';
import { Dragged } from './Dragged.tsx';
import { AnswerBox, PaperLine, Pointer, Sheet, xOnPaper } from './figure.tsx';
import { MARGIN, Post, RAIL_Y, Rail, Wagon, xOn } from './rail.tsx';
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

/** The robot runs a tape out to the wagon, and reads it. */
function Measuring({
  puzzle,
  words,
  shown,
  width,
}: Pick<Props, 'puzzle' | 'words'> & { shown: Shown<number>; width: number }) {
  const { number } = puzzle;
  const x = (value: number): number => xOn(puzzle, width, value);
  const stop = x(shown.answer);
  const tenths = tenthsOf(puzzle, shown);
  const way = Math.sign(number - shown.answer);
  const wagon = <Wagon x={stop} width={width} tone={toneOf(shown)} label={words.number(number)} />;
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
        <Plate x={stop} y={RAIL_Y + 68} tone={toneOf(shown)} within={width}>
          {words.number(shown.answer)}
        </Plate>
        {!shown.correct && (
          <g transform={`translate(${stop} 150) scale(${way} 1)`}>
            <Line d="M42 0h30m-11-11 11 11-11 11" color="#fff" width={12} />
            <Line d="M42 0h30m-11-11 11 11-11 11" color={color} width={6} />
          </g>
        )}
      </Appear>
      <Arrive at={0} takes={MEASURE_TAKES} dx={MARGIN - stop}>
        <Worker x={stop - 58} y={shown.isSolution ? RAIL_Y : RAIL_Y + 88} size={72} />
      </Arrive>
    </>
  );
}

function Board({ puzzle, words, draft, setDraft, shown, locked, hint, demonstrates }: Props): JSX.Element {
  const { from, to, number } = puzzle;
  const place = clamp(Number(draft) || from, from, to);

  const draw = (width: number): JSX.Element => (
    <>
      <Rail {...puzzle} width={width} number={words.number} />
      {shown ? (
        <Measuring key={takeOf(shown)} {...{ puzzle, words, shown, width }} />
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
          <g transform={`translate(${xOn(puzzle, width, place)} ${RAIL_Y + 66})`}>
            <rect x="-30" y="-16" width="60" height="32" rx="16" fill="#ffc83d" stroke="#c9820f" stroke-width="2" />
            <Line d="m-12-7-7 7 7 7m24-14 7 7-7 7M-3-6V6m6 0V-6" color="#22223b" width={3} />
          </g>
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
