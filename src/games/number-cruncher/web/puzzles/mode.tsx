import './mode.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { type ModePuzzle, towersOf } from '../../puzzles/mode.ts';
import { INK, teal, times } from '../art/paper.tsx';
import { Flatbed } from './art/Flatbed.tsx';
import { Biscuit, FLOOR, looseSpot, type Spot, stackedSpot } from './biscuits.tsx';
import { AnswerBox, Sheet } from './figure.tsx';
import { Heights, STACK_TAKES } from './Heights.tsx';
import { counting, Hand, over, Stage, Text, type Tone, takeOf, toneOf } from './stage.tsx';
import { Controls, drafted, read, type TypedProps, type TypedScreen } from './typed.tsx';

function Board(props: TypedProps<ModePuzzle>): JSX.Element {
  const { puzzle, words, setDraft, shown, locked, hint, demonstrates } = props;
  const { numbers } = puzzle;
  const towers = towersOf(puzzle);
  const typed = drafted(props);
  const [isStacked, stack] = useState(false);
  /** The one loose biscuit that was pressed. Lighting all of its kind would do the counting. */
  const [pressed, press] = useState<number>();
  useLayoutEffect(() => {
    if (shown || hint) stack(true);
  }, [shown, hint?.step]);

  function spotOf(value: number, index: number, width: number): Spot {
    if (!isStacked) return looseSpot(index, numbers.length, width);
    return stackedSpot(puzzle, value, numbers.slice(0, index).filter((each) => each === value).length, width);
  }

  function toneAt(value: number, index: number): Tone | undefined {
    if (shown) return value === shown.answer && shown.mistake !== 'gave-the-count' ? toneOf(shown) : undefined;
    if (hint?.step === 'answer' && value === hint.answer) return 'right';
    return value === typed && (isStacked || index === pressed) ? 'ask' : undefined;
  }

  const draw = (width: number): JSX.Element => (
    <>
      <rect x="10" y="50" width={width - 20} height="226" rx="18" fill="#d8f1ec" stroke={teal.base} stroke-width="5" />
      <g transform={`translate(${width / 2} 296) scale(1.25)`}>
        <Flatbed width={(width - 12) / 1.25} paint={teal} />
      </g>
      {numbers.map((value, index) => (
        <Biscuit
          key={index}
          spot={spotOf(value, index, width)}
          late={(towers.findIndex((tower) => tower.value === value) / towers.length) * (STACK_TAKES - 0.5)}
          tone={toneAt(value, index)}
          label={words.number(value)}
        />
      ))}
      {shown && <Heights key={takeOf(shown)} {...{ puzzle, words, shown, width }} />}
      {demonstrates && !isStacked && <Hand x={width - 40} y={32} />}
    </>
  );

  function pick(
    value: number,
    index: number | undefined,
    label: string,
    { x, wide }: Spot,
    top: number,
    height: number,
  ) {
    return (
      <button
        key={index ?? `tower ${value}`}
        type="button"
        class="np-over"
        style={over(x - wide, top, 2 * wide, height)}
        // The keypad is the keyboard's way in, so Tab does not go through 25 biscuits.
        tabIndex={-1}
        aria-label={label}
        onClick={() => {
          press(index);
          setDraft(`${value}`);
        }}
      />
    );
  }

  const controls = (width: number): JSX.Element | false =>
    !locked && (
      <>
        {isStacked
          ? towers.map((tower) =>
              pick(
                tower.value,
                undefined,
                words.mode.tower(tower),
                stackedSpot(puzzle, tower.value, 0, width),
                56,
                FLOOR - 56,
              ),
            )
          : numbers.map((value, index) => {
              const spot = spotOf(value, index, width);
              return pick(value, index, words.number(value), spot, spot.y - spot.high, 2 * spot.high);
            })}
        {!shown && (
          <button type="button" class="button np-stack" onClick={() => stack(!isStacked)}>
            <svg class="icon" viewBox="0 0 24 24" fill="none" stroke-width="4" aria-hidden="true">
              <path
                d={isStacked ? 'M4 6h2m11-1h2m-9 7h2m-8 7h2m12-2h2' : 'M3 20h2m6 0h2m6 0h2M3 14h2m6 0h2m-2-6h2m-2-6h2'}
              />
            </svg>
            {isStacked ? words.mode.spread : words.mode.stack}
          </button>
        )}
      </>
    );

  return <Stage label={words.skills.mode.describe(puzzle)} draw={draw} controls={controls} />;
}

export const screen: TypedScreen<ModePuzzle> = {
  Board,
  Controls,
  read,
  show: (puzzle, shown) => ({ ms: 2200, sound: counting(shown, towersOf(puzzle).length, 0.4, STACK_TAKES + 0.6) }),
  Figure({ puzzle, words, answer, marked }) {
    const { numbers } = puzzle;
    const towers = towersOf(puzzle);
    const across = numbers.length > 15 ? 7 : numbers.length > 9 ? 5 : 3;
    const cells = marked
      ? towers.flatMap(({ value, count }, tower) =>
          times(count, (level) => ({
            value,
            x: 160 + (tower - (towers.length - 1) / 2) * 39,
            y: 150 - level * 23,
            high: 23,
          })),
        )
      : numbers.map((value, index) => ({
          value,
          x: 160 + ((index % across) - (across - 1) / 2) * (310 / Math.max(5, across)),
          y: (across > 5 ? 22 : 34) + Math.floor(index / across) * (across > 5 ? 40 : 48),
          high: 34,
        }));
    return (
      <Sheet label={words.skills.mode.describe(puzzle)} height={212}>
        {cells.map(({ value, x, y, high }, index) => (
          <g key={index}>
            <rect
              x={x - 18}
              y={y - high / 2}
              width="36"
              height={high}
              rx="9"
              fill={marked && value === answer ? '#ccc' : '#fff'}
              stroke={INK}
              stroke-width="1.5"
            />
            <Text x={x} y={y} size={marked ? 19 : 23}>
              {words.number(value)}
            </Text>
          </g>
        ))}
        <AnswerBox x={160} y={189} text={answer === undefined ? '' : words.number(answer)} />
      </Sheet>
    );
  },
};
