import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Shown } from '../../../../text/trail-words.ts';
import { type NumberLinePuzzle, numberLine, stepOf } from '../../puzzles/number-line.ts';
import { Line, times } from '../art/paper.tsx';
import { Dragged } from './Dragged.tsx';
import { AnswerBox, PaperLine, Pointer, Sheet, xOnPaper } from './figure.tsx';
import { besideWagon, MARGIN, Post, RAIL_Y, Rail, Station, Wagon, Way, xOn } from './rail.tsx';
import {
  Appear,
  Arrive,
  clamp,
  counting,
  Hand,
  Plate,
  Stage,
  Text,
  TONES,
  type Tone,
  takeOf,
  toneOf,
  Vanish,
  Worker,
} from './stage.tsx';
import { Controls, drafted, read, type TypedProps, type TypedScreen } from './typed.tsx';

const COUNT_TAKES = 1.6;

/** How the gaps are counted: what is written on each, and at each post from the start. */
interface Count {
  gaps: string[];
  posts: number[];
}

/** A wrong answer is counted in the child's own way, so that the count is seen not to fit the rail. */
function countOf(puzzle: NumberLinePuzzle, { correct, mistake }: Shown<number>): Count {
  const { from, gaps, at } = puzzle;
  const step = stepOf(puzzle);
  const by = (size: number, start: number, length: number): Count => ({
    gaps: times(length, () => `+${size}`),
    posts: times(length + 1, (post) => start + post * size),
  });
  if (correct) return by(step, from, gaps);
  if (mistake === 'every-gap-is-one') return by(1, from, gaps);
  if (mistake === 'ignored-start') return by(step, 0, at);
  return numbered(mistake === 'counted-ticks' ? at + 1 : gaps);
}

const numbered = (length: number): Count => ({ gaps: times(length, (gap) => `${gap + 1}`), posts: [] });

interface CountingProps extends Pick<TypedProps<NumberLinePuzzle>, 'puzzle' | 'words'> {
  count: Count;
  width: number;
  tone: Tone;
  takes?: number;
  /** The gap, or the post, that does not fit. */
  oddGap?: number;
  oddPost?: number;
}

function Counting({
  puzzle,
  words,
  count,
  width,
  tone,
  takes = COUNT_TAKES,
  oddGap,
  oddPost,
}: CountingProps): JSX.Element {
  const gap = (width - 2 * MARGIN) / puzzle.gaps;
  const each = takes / count.gaps.length;
  const labels = count.posts.map((value) => words.number(value));
  const letters = Math.max(...labels.map(({ length }) => length));
  const rows = letters * 9.5 + 10 > gap ? 2 : 1;
  return (
    <>
      {count.gaps.map((text, index) => {
        const [x, color] = [MARGIN + index * gap, index === oddGap ? TONES.wrong[0] : '#175f9c'];
        return (
          <Appear key={index} at={(index + 0.6) * each}>
            <Line
              d={`M${x + 3} ${RAIL_Y + 13}q${gap / 2 - 3} 17 ${gap - 6} 0`}
              color={color}
              width={index === oddGap ? 6 : 3}
            />
            <Text x={x + gap / 2} y={RAIL_Y + 33} size={Math.min(18, (gap * 1.7) / text.length)} fill={color}>
              {text}
            </Text>
          </Appear>
        );
      })}
      {labels.map((label, post) => (
        <Appear key={post} at={post * each}>
          <Plate
            x={MARGIN + post * gap}
            y={RAIL_Y + (rows === 1 ? 62 : 54 + (post % 2) * 24)}
            size={clamp((gap * rows) / (letters * 0.54 + 0.8), 12, rows === 1 ? 19 : 15)}
            tone={post === oddPost ? tone : 'plain'}
          >
            {label}
          </Plate>
        </Appear>
      ))}
    </>
  );
}

function Board(props: TypedProps<NumberLinePuzzle>): JSX.Element {
  const { puzzle, words, shown, hint, demonstrates } = props;
  const { gaps, at } = puzzle;
  const right = numberLine.solve(puzzle);
  const typed = drafted(props);
  /** The gaps that the child has counted with a finger. */
  const [hopped, hop] = useState(0);

  function draw(width: number): JSX.Element {
    const x = xOn(puzzle, width, right);
    const stop = shown && xOn(puzzle, width, shown.answer);
    const hinted =
      hint?.step === 'answer'
        ? countOf(puzzle, { answer: right, correct: true, isSolution: true })
        : numbered(hint ? gaps : hopped);
    const odd = { 'every-gap-is-one': gaps, 'ignored-start': 0 }[shown?.mistake ?? ''];
    return (
      <>
        {shown?.correct && <Station x={x} at={COUNT_TAKES} />}
        <Rail {...puzzle} width={width} number={words.number} />
        {times(gaps - 1, (post) => (
          <Post x={xOn(puzzle, width, puzzle.from + (post + 1) * stepOf(puzzle))} />
        ))}
        {!shown?.correct && (
          <Wagon
            x={x}
            width={width}
            tone="ask"
            label={shown || typed === undefined ? '?' : `${words.number(typed)}?`}
          />
        )}
        {shown && stop ? (
          <g key={takeOf(shown)}>
            <Counting
              {...{ puzzle, words, width }}
              count={countOf(puzzle, shown)}
              tone={toneOf(shown)}
              oddGap={shown.mistake === 'counted-ticks' ? at : undefined}
              oddPost={shown.correct ? at : odd}
            />
            {shown.correct && (
              <Vanish at={COUNT_TAKES - 0.2}>
                <Wagon x={x} width={width} tone="ask" label="?" />
              </Vanish>
            )}
            {/* So near a miss hides one wagon behind the other. */}
            {!shown.correct && Math.abs(stop - x) < 20 && (
              <Appear at={COUNT_TAKES}>
                <Way x={stop} toward={x} />
              </Appear>
            )}
            <Arrive at={0} takes={COUNT_TAKES} dx={MARGIN - stop}>
              <Worker x={besideWagon(stop)} y={RAIL_Y} size={72} />
              <Wagon
                x={stop}
                width={width}
                tone={toneOf(shown)}
                label={words.number(shown.answer)}
                tall={!shown.correct}
              />
            </Arrive>
          </g>
        ) : (
          <Counting key={hint?.step} {...{ puzzle, words, width }} count={hinted} tone="plain" takes={hint ? 0.8 : 0} />
        )}
        {demonstrates && !hint && !hopped && <Hand x={MARGIN} y={RAIL_Y + 10} drags={x - MARGIN} />}
      </>
    );
  }

  const controls = (width: number): JSX.Element | false =>
    !shown && <Dragged width={width} margin={MARGIN} from={0} to={gaps} step={1} onPoint={hop} />;

  return <Stage label={words.skills['number-line'].describe(puzzle)} draw={draw} controls={controls} />;
}

export const screen: TypedScreen<NumberLinePuzzle> = {
  Board,
  Controls,
  read,
  show: (puzzle, shown) => ({ ms: 2000, sound: counting(shown, countOf(puzzle, shown).gaps.length, 0.1, COUNT_TAKES) }),
  Figure({ puzzle, words, answer, marked }) {
    const { from, to, gaps, at } = puzzle;
    const x = xOnPaper(0, gaps, at);
    return (
      <Sheet label={words.skills['number-line'].describe(puzzle)} height={150}>
        <PaperLine ends={[words.number(from), words.number(to)]} gaps={gaps} />
        <Pointer x={x} />
        <AnswerBox x={x} y={27} text={answer === undefined ? '' : words.number(answer)} />
        {marked && answer !== undefined && answer !== numberLine.solve(puzzle) && (
          <Pointer x={xOnPaper(from, to, answer)} from={52} dashed />
        )}
        {marked && (
          <Text x={160} y={134} size={18}>{`${words.number(from)} + ${at} × ${words.number(stepOf(puzzle))}`}</Text>
        )}
      </Sheet>
    );
  },
};
