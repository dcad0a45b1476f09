import type { JSX } from 'preact';
import type { Teller } from '../../../web/ui/screens.ts';
import { middleOf } from '../rules/halving.ts';
import type { CruncherTypes, CruncherView } from '../rules/types.ts';
import type { CruncherWords } from '../words/choices.ts';
import type { AttemptWords } from '../words/en/teacher.ts';

const WIDTH = 230;

interface Props {
  view: CruncherView;
  guess: number;
  label: string;
  number(value: number): string;
}

/** The numbers that were left, and where the guess fell. The line is cut to what matters, so both can be seen. */
function NumberLine({ view: { low, high }, guess, label, number }: Props): JSX.Element {
  const [from, to] = [Math.min(low, guess), Math.max(high, guess)];
  const place = (value: number): number => (from === to ? WIDTH / 2 : ((value - from) / (to - from)) * WIDTH);
  const [left, right] = [place(low), place(high)];
  const isNarrow = right - left < 80;
  return (
    <svg class="teach-picture" viewBox="-34 -70 298 124" role="img" aria-label={label}>
      <path class="teach-ruled-out" d={`M-26 0H${WIDTH + 26}`} />
      <rect class="teach-shape" x={left - 4} y="-9" width={right - left + 8} height="18" rx="5" />
      <path class="teach-mark" d={`M${place(middleOf({ low, high }))} -9v18`} />
      {isNarrow ? (
        <text x={Math.min(Math.max((left + right) / 2, 30), WIDTH - 30)} y="28">
          {low === high ? number(low) : `${number(low)}–${number(high)}`}
        </text>
      ) : (
        [low, high].map((end) => (
          <text key={end} x={place(end)} y="28">
            {number(end)}
          </text>
        ))
      )}
      <path class="teach-chosen" d={`M${place(guess)} -13l-9 -17h18z`} />
      <text class="teach-length" x={place(guess)} y="-43">
        {number(guess)}
      </text>
    </svg>
  );
}

export function tellGuess(words: CruncherWords, attempt: AttemptWords): Teller<CruncherTypes> {
  return ({ move, before }) => {
    if (move.type !== 'guess') return undefined;
    const last = before.tracks[before.track - 1]?.guesses.at(-1);
    const label = attempt.numberLine(before, move.value);
    return {
      picture: <NumberLine view={before} guess={move.value} label={label} number={words.number} />,
      lines: [
        last && (last.answer === 'too-low' ? attempt.tooLow : attempt.tooHigh)(last.value),
        before.low === before.high ? attempt.oneLeft(before.low) : attempt.manyLeft(before, middleOf(before)),
        attempt.guessed(move.value),
      ],
    };
  };
}
