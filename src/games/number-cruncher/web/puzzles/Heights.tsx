import type { JSX } from 'preact';
import type { Shown } from '../../../../text/trail-words.ts';
import { type ModePuzzle, type Tower, tallestOf, towersOf } from '../../puzzles/mode.ts';
import { Biscuit, FLOOR, type Spot, stackedSpot } from './biscuits.tsx';
import { Appear, Arrive, Plate, TONES, toneOf, Worker } from './stage.tsx';
import type { TypedProps } from './typed.tsx';

export const STACK_TAKES: number = 1.3;

interface Props extends Pick<TypedProps<ModePuzzle>, 'puzzle' | 'words'> {
  shown: Shown<number>;
  width: number;
}

/** Once the biscuits are stacked, the robot counts each tower and marks the one that was answered. */
export function Heights({ puzzle, words, shown, width }: Props): JSX.Element {
  const towers = towersOf(puzzle);
  const topOf = ({ value, count }: Tower): Spot => stackedSpot(puzzle, value, count - 0.5, width);
  const isCount = shown.mistake === 'gave-the-count';
  const own = isCount ? tallestOf(puzzle) : towers.find(({ value }) => value === shown.answer);
  const top = own && topOf(own);
  return (
    <g>
      <Appear at={STACK_TAKES + 0.6}>
        {top && !isCount && (
          <path
            d={`M18 ${top.y}H${width - 18}`}
            stroke={TONES[toneOf(shown)][0]}
            stroke-width="3"
            stroke-dasharray="8 5"
          />
        )}
        {top && isCount && (
          <rect
            x={top.x - top.wide - 3}
            y={top.y - 2}
            width={2 * top.wide + 6}
            height={FLOOR - top.y + 3}
            rx="10"
            fill="none"
            stroke={TONES.wrong[0]}
            stroke-width="4"
          />
        )}
        {!own && (
          <>
            <Biscuit
              spot={{
                x: 60,
                y: 24,
                wide: 24 + words.number(shown.answer).length * 4,
                high: shown.answer > 999 ? 11 : 19,
              }}
              late={0}
              tone="wrong"
              label={words.number(shown.answer)}
            />
            <Plate x={135} y={24} size={17} tone="wrong">
              ×0
            </Plate>
          </>
        )}
      </Appear>
      {towers.map((tower, index) => (
        <Appear key={tower.value} at={STACK_TAKES + index * 0.07}>
          <Plate
            {...topOf(tower)}
            y={topOf(tower).y - 17}
            size={17}
            tone={tower.value === own?.value ? toneOf(shown) : 'sign'}
          >
            {`×${tower.count}`}
          </Plate>
        </Appear>
      ))}
      <Arrive at={0} takes={STACK_TAKES + 0.4} dx={80 - width}>
        <Worker x={width - 40} y={298} size={80} />
      </Arrive>
    </g>
  );
}
