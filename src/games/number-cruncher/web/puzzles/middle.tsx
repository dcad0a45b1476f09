import type { JSX } from 'preact';
import type { MiddlePuzzle } from '../../puzzles/middle.ts';
import { Line } from '../art/paper.tsx';
import { Bite } from './Bite.tsx';
import { Dragged } from './Dragged.tsx';
import { AnswerBox, PaperLine, Pointer, Sheet, xOnPaper } from './figure.tsx';
import { BISCUIT_Y, MARGIN, Piece, Ruler, Teeth, xOf } from './long-biscuit.tsx';
import { Appear, clamp, counting, Hand, Plate, Stage, Text, takeOf } from './stage.tsx';
import { Controls, drafted, read, type TypedProps, type TypedScreen } from './typed.tsx';

type Props = TypedProps<MiddlePuzzle>;

function Board(props: Props): JSX.Element {
  const { puzzle, words, setDraft, shown, locked, hint, demonstrates } = props;
  const { low, high } = puzzle;
  const typed = drafted(props);

  function draw(width: number): JSX.Element {
    const x = (value: number): number => xOf(puzzle, width, value);
    if (shown)
      return (
        <>
          <Ruler {...{ puzzle, words, width }} />
          <Bite key={takeOf(shown)} {...{ puzzle, words, width, shown }} />
        </>
      );
    return (
      <>
        <Ruler {...{ puzzle, words, width }} />
        <Piece x={x(low)} y={BISCUIT_Y} length={x(high) - x(low)} square={high <= 20 ? x(1) - x(0) : undefined} />
        {hint && (
          <Appear at={0}>
            <Line d={`M${x(low)} 200v14H${x(high)}v-14`} color="#175f9c" width={4} />
            <Plate x={(x(low) + x(high)) / 2} y={238} within={width}>
              {`${words.number(high)} − ${words.number(low)} = ${hint.step === 'answer' ? words.number(high - low) : '?'}`}
            </Plate>
          </Appear>
        )}
        {hint?.step === 'answer' && (
          <g opacity="0.6">
            <Teeth x={x(hint.answer)} width={width} tone="right" label={words.number(hint.answer)} />
          </g>
        )}
        <Teeth x={x(typed ?? 0)} width={width} tone="ask" label={typed === undefined ? '?' : words.number(typed)} />
        {demonstrates && <Hand x={MARGIN} y={84} drags={70} />}
      </>
    );
  }

  const controls = (width: number): JSX.Element | false =>
    !locked && (
      <Dragged
        width={width}
        margin={MARGIN}
        from={0}
        to={high}
        step={high > 100 ? 5 : 1}
        onPoint={(value) => setDraft(`${value}`)}
      />
    );

  return <Stage label={words.skills.middle.describe(puzzle)} draw={draw} controls={controls} />;
}

const CRUNCH = [0.65, 0.95].map((at) => ({ wave: 'noise' as const, pitch: 1900, to: 500, at, length: 0.1, volume: 2 }));

export const screen: TypedScreen<MiddlePuzzle> = {
  Board,
  Controls,
  read,
  show: (_, shown) => ({ ms: 2200, sound: [...CRUNCH, ...counting(shown, 2, 1.5, 1.9)] }),
  Figure({ puzzle, words, answer, marked }) {
    const { low, high } = puzzle;
    const x = xOnPaper(low, high, answer ?? (low + high) / 2);
    const isCut = answer !== undefined && answer > low && answer < high;
    return (
      <Sheet label={words.skills.middle.describe(puzzle)} height={135}>
        <PaperLine ends={[words.number(low), words.number(high)]} gaps={answer === undefined || marked ? 2 : 1} />
        <Pointer x={x} dashed={marked && answer !== undefined && 2 * answer !== low + high} />
        <AnswerBox x={clamp(x, 54, 266)} y={27} text={answer === undefined ? '' : words.number(answer)} />
        {marked &&
          isCut &&
          [low, high].map((end) => (
            <Text key={end} x={(x + xOnPaper(low, high, end)) / 2} y={66} size={18}>
              {words.number(Math.abs(end - answer))}
            </Text>
          ))}
      </Sheet>
    );
  },
};
