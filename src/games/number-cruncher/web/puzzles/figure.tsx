// The parts of a figure in ink on white.
import type { ComponentChildren, JSX } from 'preact';
import { INK, times } from '../art/paper.tsx';
import { Text } from './stage.tsx';

export function Sheet({
  label,
  height,
  children,
}: {
  label: string;
  height: number;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <svg viewBox={`0 0 320 ${height}`} role="img" aria-label={label} font-family="Fredoka, sans-serif">
      <rect width="320" height={height} fill="#fff" />
      {children}
    </svg>
  );
}

/** A box to write the answer in, or the answer that was given. */
export function AnswerBox({ x, y, text = '' }: { x: number; y: number; text?: string }): JSX.Element {
  return (
    <>
      <rect x={x - 50} y={y - 19} width="100" height="38" rx="8" fill="#fff" stroke={INK} stroke-width="2" />
      <Text x={x} y={y} size={text.length > 6 ? 21 : 26}>
        {text}
      </Text>
    </>
  );
}

const [LEFT, RIGHT] = [38, 282];

/** Where a number lies on a figure's line. One that is off the line stops just beyond its end. */
export function xOnPaper(from: number, to: number, value: number): number {
  if (value < from || value > to) return value < from ? 12 : 308;
  return LEFT + ((RIGHT - LEFT) * (value - from)) / (to - from);
}

/** A line at 90 down, with its ends labelled beneath. */
export function PaperLine({ ends: [from, to], gaps }: { ends: readonly [string, string]; gaps: number }): JSX.Element {
  const marks = times(gaps - 1, (gap) => `M${xOnPaper(0, gaps, gap + 1)} 83v14`).join('');
  return (
    <>
      <path d={`M${LEFT} 78v24m0-12H${RIGHT}m0-12v24${marks}`} fill="none" stroke={INK} stroke-width="2.5" />
      <Text x={LEFT} y={118} size={20}>
        {from}
      </Text>
      <Text x={RIGHT} y={118} size={20}>
        {to}
      </Text>
    </>
  );
}

/** An arrow down to the line. A dashed one is an answer that missed. */
export function Pointer({ x, from = 46, dashed }: { x: number; from?: number; dashed?: boolean }): JSX.Element {
  return (
    <>
      <path d={`M${x} ${from}V72`} stroke={INK} stroke-width="2.5" stroke-dasharray={dashed ? 4 : undefined} />
      <path d={`M${x} 82l-7-12h14z`} fill={dashed ? '#fff' : INK} stroke={INK} stroke-width="2" />
    </>
  );
}
