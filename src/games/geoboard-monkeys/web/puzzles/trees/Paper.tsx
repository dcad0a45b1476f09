// The trees as dots, in ink on white.
import type { ComponentChildren, JSX } from 'preact';
import type { AnyPuzzle } from '../../../../../play/puzzles/skill.ts';
import type { FigureProps } from '../../../../../web/ui/puzzles/parts.ts';
import { BOARD_SIZE, type Point, trees } from '../../../rules/board.ts';
import { outlineOf } from '../../../rules/outline.ts';
import type { ShapeTrailWords } from '../../../words/puzzles/trail.ts';
import { INK, Line, times } from '../../art/draw.tsx';
import { dotsAt, ringThrough } from '../../board/spots.ts';
import { Numeral } from './marks.tsx';

interface Props {
  of: FigureProps<AnyPuzzle, Point[], ShapeTrailWords>;
  box: string;
  children: ComponentChildren;
}

export function Sheet({ of: { puzzle, words, answer }, box, children }: Props): JSX.Element {
  const own = words.skills[puzzle.skill as keyof typeof words.skills];
  const label = [own.describe(puzzle), answer && own.answer(puzzle, answer)].filter(Boolean).join(' ');
  return (
    <svg viewBox={box} role="img" aria-label={label} stroke-linecap="round" stroke-linejoin="round">
      {children}
    </svg>
  );
}

/** The whole board, with its numbers. */
export function Paper({ of, children }: Omit<Props, 'box'>): JSX.Element {
  return (
    <Sheet of={of} box="-140 -70 1210 1210">
      <rect x="-140" y="-70" width="1210" height="1210" fill="#fff" />
      <Line
        d={times(BOARD_SIZE, (line) => `M0 ${line * 100}h1000M${line * 100} 0v1000`).join('')}
        color="#d9d9e3"
        width={3}
      />
      <Line d={dotsAt(trees)} color="#77778c" width={15} />
      {times(BOARD_SIZE, (line) => [
        <Numeral key="x" at={{ x: line, y: -0.85 }} size={62} color={INK}>
          {line}
        </Numeral>,
        <Numeral key="y" at={{ x: -0.85, y: line }} size={62} color={INK}>
          {line}
        </Numeral>,
      ])}
      {children}
    </Sheet>
  );
}

/** A shape that is given is solid gray. An answer is an outline, with rings for corners. */
export function Inked({ corners, isGiven }: { corners: readonly Point[]; isGiven?: boolean }): JSX.Element {
  return (
    <>
      <path
        d={ringThrough(outlineOf(corners))}
        fill={isGiven ? '#22223b40' : '#5b3bd014'}
        stroke={isGiven ? INK : '#5b3bd0'}
        stroke-width="12"
      />
      <Line d={dotsAt(corners)} color={isGiven ? INK : '#5b3bd0'} width={isGiven ? 34 : 50} />
      {!isGiven && <Line d={dotsAt(corners)} color="#fff" width={24} />}
    </>
  );
}
