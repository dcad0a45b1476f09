import type { JSX } from 'preact';
import type { Angle } from '../../../puzzles/angles.ts';
import { distance } from '../../../rules/geometry.ts';
import { At, INK, Line, Oval, times } from '../../art/draw.tsx';
import { degreesOf, InCorner } from './acts.tsx';

const [HIDE, EDGE] = ['#4fb860', '#17502f'];
const TOOTH = 32;

/** Its straight edge is the arm. The rest lies outside the angle, which stays as wide as it looks. */
function Jaw({ length, hasNose }: { length: number; hasNose?: boolean }): JSX.Element {
  const teeth = times(Math.floor((length - 55) / TOOTH), (tooth) => `M${length - 4 - tooth * TOOTH} 0l-11 17-11-17`);
  const top = hasNose ? `c14-50-34-62-44-30Q${length / 3}-34 0-54` : `q4-26-24-28L0-50`;
  return (
    <g stroke={EDGE} stroke-linejoin="round">
      <path d={teeth.join('')} fill="#fff" stroke-width="3" />
      <path d={`M0 0H${length}${top}`} fill={HIDE} stroke-width="6" />
      {hasNose && <circle cx={length - 18} cy="-28" r="4" fill={EDGE} />}
      <Line d={`M0 0H${length}`} color={EDGE} width={10} />
    </g>
  );
}

/** An angle as a pair of open jaws: long ones need not open wide. */
export function Crocodile({ of }: { of: Angle }): JSX.Element {
  const [a, corner, b] = of;
  const degrees = degreesOf(of);
  const [first, second] = [a, b].map((end) => distance(end, corner) * 100) as [number, number];
  const isFirstOnTop = (a.y - corner.y) / first >= (b.y - corner.y) / second;
  const eye = (
    <>
      <circle cx="4" cy="-56" r="29" fill={HIDE} stroke={EDGE} stroke-width="6" />
      <Oval x={5} y={-56} r={20} fill="#fff" />
      <Oval x={11} y={-54} r={10} fill={INK} />
    </>
  );
  const side = (length: number, isOnTop: boolean): JSX.Element => (
    <>
      <Jaw length={length} hasNose={isOnTop} />
      {isOnTop && eye}
    </>
  );
  const back = `M0-52A52 52 0 0 0 ${[Math.cos, Math.sin].map((part) => 52 * part(((degrees + 90) * Math.PI) / 180))}`;
  return (
    <InCorner of={of}>
      <path d={`${back}L0 0z`} fill={HIDE} stroke={HIDE} stroke-width="2" />
      <Line d={back} color={EDGE} width={6} />
      <At turn={degrees + 180} flip>
        {side(second, !isFirstOnTop)}
      </At>
      {side(first, isFirstOnTop)}
    </InCorner>
  );
}
