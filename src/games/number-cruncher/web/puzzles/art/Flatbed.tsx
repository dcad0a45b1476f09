import type { JSX } from 'preact';
import { Line, type Paint, steel } from '../../art/paper.tsx';
import { Wheel } from '../../art/Wheel.tsx';

/** A wagon's deck and wheels, standing on the origin. The deck's top is 24 up. */
export function Flatbed({ width, paint }: { width: number; paint: Paint }): JSX.Element {
  const half = width / 2;
  return (
    <>
      <Line d={`M${-half - 4}-15H${half + 4}`} color={steel.shade} width={3} />
      <rect x={-half} y="-24" width={width} height="12" rx="4" fill={paint.shade} />
      <rect x={-half} y="-24" width={width} height="8" rx="4" fill={paint.base} />
      <Wheel x={-half * 0.58} ground={0} radius={8.5} />
      <Wheel x={half * 0.58} ground={0} radius={8.5} />
    </>
  );
}

/** A rail on its sleepers, whose top is at `y`. */
export function Track({ from, to, y }: { from: number; to: number; y: number }): JSX.Element {
  return (
    <>
      <Line d={`M${from} ${y + 9}H${to}`} color="#e3c48e" width={12} />
      <path d={`M${from} ${y + 6}H${to}`} stroke="#8a5a34" stroke-width="5" stroke-dasharray="9 7" />
      <Line d={`M${from} ${y + 2}H${to}`} color={steel.shade} width={4} />
    </>
  );
}
