import type { JSX } from 'preact';
import { reflected } from '../../../puzzles/completions.ts';
import { type MirrorPuzzle, reflectionOf } from '../../../puzzles/mirror.ts';
import type { Point } from '../../../rules/board.ts';
import { centerOf } from '../../../rules/geometry.ts';
import { At, INK, Line, Oval } from '../../art/draw.tsx';
import { along, dotsAt, drawn, heading, ringThrough } from '../../board/spots.ts';

const PALE = '#ffc9dd';

const body = (
  <>
    <Line d="M-12-92q-10-44-44-48M12-92q10-44 44-48" color={INK} width={7} />
    <Line d="M-56-140h0M56-140h0" color="#ff6b93" width={26} />
    <Oval y={34} r={27} tall={84} fill="#54396b" />
    <Line d="M-22 6q22 12 44 0M-24 38q24 12 48 0M-20 70q20 12 40 0" color="#ffd44d" width={9} />
    <Oval y={-62} r={44} tall={40} fill="#ffd44d" />
    <Line d="M-17-70h0M17-70h0" color="#fff" width={27} />
    <Line d="M-15-69h0M15-69h0" color={INK} width={14} />
    <Line d="M-16-46q16 16 32 0" color={INK} width={6} />
  </>
);

function Wing({ corners, root, fill }: { corners: readonly Point[]; root: Point; fill: string }): JSX.Element {
  const middle = centerOf(corners);
  const inward = (share: number): Point[] => corners.map((to) => along({ from: middle, to }, share));
  // Each side, joined to the body.
  const fans = corners.map((corner, index) => ringThrough([root, corner, corners.at(index - 1) as Point]));
  return (
    <>
      <Line d={fans.join('')} color="#54396b" width={92} />
      {fans.map((fan) => (
        <path key={fan} d={fan} fill={PALE} stroke={PALE} stroke-width="76" />
      ))}
      <path d={ringThrough(corners)} fill={fill} stroke="#54396b" stroke-width="14" />
      <path d={ringThrough(inward(0.5))} fill="#ffd44d" stroke="#fffdf6" stroke-width="8" />
      <Line d={dotsAt(inward(0.7))} color="#fffdf6" width={18} />
    </>
  );
}

/** A shape and its true reflection turn out to be the wings of a butterfly that lies along the river. */
export function Wings({ puzzle }: { puzzle: MirrorPuzzle }): JSX.Element {
  const { figure, line } = puzzle;
  const twin = reflectionOf(puzzle);
  const middle = centerOf([centerOf(figure), reflected(centerOf(figure), ...line)]);
  const [low, high] = line[0].y < line[1].y ? line : [line[1], line[0]];
  return (
    <>
      <Wing corners={figure} root={middle} fill="#ff9d3c" />
      <Wing corners={twin} root={middle} fill="#8a68ee" />
      <At {...drawn(middle)} turn={heading(low, high) + 90} size={1.05}>
        {body}
      </At>
    </>
  );
}
