import type { JSX } from 'preact';
import type { Shown } from '../../../../text/trail-words.ts';
import { berry, biscuit, Line } from '../art/paper.tsx';
import { CRUST } from './art/goods.tsx';
import { BISCUIT_Y, Piece, RULER_Y, type SceneProps, Teeth, THICK, xOf } from './long-biscuit.tsx';
import { Appear, Arrive, clamp, Plate, TONES, toneOf, Vanish, Worker } from './stage.tsx';

/** The top of each piece, when the two are laid side by side. */
const PIECES_Y = [214, 254] as const;
const BITE_AT = 1.1;

/** The robot bites at the answer, and the two pieces are laid side by side. */
export function Bite({ puzzle, words, width, shown }: SceneProps & { shown: Shown<number> }): JSX.Element {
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
  const left = (width - longer) / 2 + 24;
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
            x={left + shorter}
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
          <Plate key={row} x={left - 31} y={(PIECES_Y[row] as number) + THICK / 2} size={21} tone={toneOf(shown)}>
            {words.number(length)}
          </Plate>
        ))}
        {correct && <Line d={`M${left + longer + 14} 245h22m-22 12h22`} color={TONES.right[0]} width={5} />}
      </Appear>
      {pieces.map(
        ([start, length], row) =>
          length > 0 && (
            <Arrive
              key={row}
              at={BITE_AT + row * 0.2}
              takes={0.6}
              dx={x(start) - left}
              dy={BISCUIT_Y - (PIECES_Y[row] as number)}
            >
              <Piece
                x={left}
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
