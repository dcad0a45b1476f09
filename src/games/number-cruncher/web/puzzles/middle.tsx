import type { JSX } from 'preact';
import type { Shown } from '../../../../text/trail-words.ts';
import type { MiddlePuzzle } from '../../puzzles/middle.ts';
import { berry, biscuit, INK, Line, type Paint, times } from '../art/paper.tsx';
import { CRUST } from './art/goods.tsx';
import { Dragged } from './Dragged.tsx';
import { AnswerBox, PaperLine, Pointer, Sheet, xOnPaper } from './figure.tsx';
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

type Props = TypedProps<MiddlePuzzle>;

const MARGIN = 34;
/** The top of the biscuit, of the ruler, and of each piece when the two are laid side by side. */
const [BISCUIT_Y, RULER_Y] = [92, 126];
const PIECES_Y = [214, 254] as const;
const THICK = 34;
const PIECES_X = 66;
const BITE_AT = 1.1;
const icing: Paint = { base: '#f9a8c2', shade: berry.base, light: '#fff' };

/** The ruler starts at 0, so that half of the top is seen to be somewhere else. */
const xOf = ({ high }: MiddlePuzzle, width: number, value: number): number =>
  Math.min(width - 8, MARGIN + ((width - 2 * MARGIN) * value) / high);

/** How far apart the ruler's marks are. */
const markOf = ({ high }: MiddlePuzzle): number => (high <= 20 ? 1 : high <= 100 ? 10 : 100);

interface PieceProps {
  x: number;
  y: number;
  length: number;
  /** How long one of its squares is, where they are few enough to count. */
  square: number | undefined;
}

function Piece({ x, y, length, square }: PieceProps): JSX.Element {
  const sprinkles = times(
    Math.floor(length / 15),
    (each) => `M${8 + each * 15} ${6 + ((each * 5) % 7)}l3 ${each % 2 ? 2 : -1}`,
  );
  const cuts = square ? times(Math.round(length / square) - 1, (each) => `M${(each + 1) * square} 1V${THICK - 1}`) : [];
  return (
    <g transform={`translate(${x} ${y})`}>
      <rect width={length} height={THICK} rx="5" fill={biscuit.base} />
      <rect y={THICK - 8} width={length} height="8" rx="4" fill={biscuit.shade} />
      <rect width={length} height="17" rx="5" fill={icing.base} />
      <Line d={sprinkles.join('')} color={icing.light} width={2.5} />
      <Line d={cuts.join('')} color={CRUST} width={1.5} />
      <rect width={length} height={THICK} rx="5" fill="none" stroke={CRUST} stroke-width="2" />
    </g>
  );
}

/** Where the bite will be: the robot's front teeth, under the number. */
function Teeth({ x, width, tone, label }: { x: number; width: number; tone: Tone; label: string }): JSX.Element {
  return (
    <>
      <path
        d={`M${x} 60V${RULER_Y + 14}`}
        stroke={TONES[tone === 'ask' ? 'sign' : tone][0]}
        stroke-width="3"
        stroke-dasharray="6 4"
      />
      <path
        d={`M${x - 18} 58h36v10l-6 12-6-10-6 18-6-18-6 10-6-12z`}
        fill="#fff"
        stroke={INK}
        stroke-width="2"
        stroke-linejoin="round"
      />
      <Plate x={x} y={46} size={27} tone={tone} within={width}>
        {label}
      </Plate>
    </>
  );
}

interface SceneProps extends Pick<Props, 'puzzle' | 'words'> {
  width: number;
}

function Ruler({ puzzle, words, width }: SceneProps): JSX.Element {
  const { low, high } = puzzle;
  const x = (value: number): number => xOf(puzzle, width, value);
  const marks = times(Math.floor(high / markOf(puzzle)) + 1, (mark) => `M${x(mark * markOf(puzzle))} ${RULER_Y + 2}v9`);
  return (
    <>
      <rect x="6" y={RULER_Y + 4} width={width - 12} height="60" rx="12" fill="#c9884a" />
      <rect x="6" y={RULER_Y} width={width - 12} height="59" rx="12" fill="#fbe7b2" />
      <Line d={marks.join('')} color={CRUST} width={2} />
      {x(low) > MARGIN + 34 && (
        <Text x={MARGIN} y={RULER_Y + 36} size={20}>
          0
        </Text>
      )}
      {[low, high].map((end) => (
        <g key={end}>
          <Line d={`M${x(end)} ${RULER_Y + 2}v22`} color={TONES.sign[0]} width={4} />
          <Plate x={x(end)} y={RULER_Y + 36} size={23} tone="sign" within={width}>
            {words.number(end)}
          </Plate>
        </g>
      ))}
    </>
  );
}

function Bite({ puzzle, words, width, shown }: SceneProps & { shown: Shown<number> }): JSX.Element {
  const { low, high } = puzzle;
  const { answer, correct, mistake } = shown;
  const x = (value: number): number => xOf(puzzle, width, value);
  const unit = x(1) - x(0);
  const cut = clamp(answer, low, high);
  const pieces = [
    [low, cut - low],
    [cut, high - cut],
  ] as const;
  const [shorter, longer] = pieces.map(([, length]) => length * unit).sort((a, b) => a - b) as [number, number];
  const halves = mistake === 'half-of-top' ? [0, answer] : mistake === 'half-of-gap' ? [0] : [];
  return (
    <>
      <rect
        x={x(low)}
        y={BISCUIT_Y}
        width={(high - low) * unit}
        height={THICK}
        rx="5"
        fill="#fff6"
        stroke={CRUST}
        stroke-width="2"
        stroke-dasharray="5"
      />
      <Appear at={BITE_AT}>
        <rect x="6" y="203" width={width - 12} height="95" rx="14" fill="#fff8ec" />
      </Appear>
      <Appear at={BITE_AT + 0.8}>
        {halves.map((start) => (
          <Line
            key={start}
            d={`M${x(start) + 3} ${RULER_Y + 8}v9h${answer * unit - 6}v-9`}
            color={berry.shade}
            width={3}
          />
        ))}
        {!correct && (
          <rect
            x={PIECES_X + shorter}
            y={PIECES_Y[cut - low < high - cut ? 0 : 1]}
            width={longer - shorter}
            height={THICK}
            rx="5"
            fill="#ffe3ec"
            stroke={berry.shade}
            stroke-width="2"
            stroke-dasharray="5"
          />
        )}
        {pieces.map(([, length], row) => (
          <Plate key={row} x={37} y={(PIECES_Y[row] as number) + THICK / 2} size={21} tone={toneOf(shown)}>
            {words.number(length)}
          </Plate>
        ))}
        {correct && <Line d={`M${PIECES_X + longer + 14} 245h22m-22 12h22`} color={TONES.right[0]} width={5} />}
      </Appear>
      {pieces.map(
        ([start, length], row) =>
          length > 0 && (
            <Arrive
              key={row}
              at={BITE_AT + row * 0.2}
              takes={0.6}
              dx={x(start) - PIECES_X}
              dy={BISCUIT_Y - (PIECES_Y[row] as number)}
            >
              <Piece
                x={PIECES_X}
                y={PIECES_Y[row] as number}
                length={length * unit}
                square={high <= 20 ? unit : undefined}
              />
            </Arrive>
          ),
      )}
      <Appear at={BITE_AT + 0.3}>
        <Teeth x={x(answer)} width={width} tone={toneOf(shown)} label={words.number(answer)} />
      </Appear>
      <Vanish at={BITE_AT + 0.2}>
        <Arrive at={0} dx={width - x(answer)}>
          <Worker x={x(answer)} y={BISCUIT_Y + 74} size={140} bites />
        </Arrive>
        <Appear at={0.7}>
          <g transform={`translate(${x(answer)} ${BISCUIT_Y})`}>
            <Line
              d="M-52 4h0m-9-22h0m17 44h0M56 0h0m10 20h0M50-24h0"
              color={cut === answer ? biscuit.shade : '#fff'}
              width={8}
            />
          </g>
        </Appear>
      </Vanish>
    </>
  );
}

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
        {demonstrates && <Hand x={MARGIN} y={58} drags={70} />}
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
