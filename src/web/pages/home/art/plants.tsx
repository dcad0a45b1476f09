import type { JSX } from 'preact';
import { Line } from './Prop.tsx';
import { paint } from './palette.ts';

const LOBES = 11;

/** A round mass of leaves with a scalloped edge. */
export function Foliage({ x, y, size, color }: { x: number; y: number; size: number; color: string }): JSX.Element {
  const corners = Array.from({ length: LOBES + 1 }, (_, lobe) => {
    const angle = (2 * Math.PI * lobe) / LOBES + x;
    return `${Math.round(x + size * Math.cos(angle))} ${Math.round(y + 0.86 * size * Math.sin(angle))}`;
  });
  return <path d={`M${corners.join(`A${size / 3} ${size / 3} 0 0 1 `)}`} fill={color} />;
}

export function Bush({ x, y }: { x: number; y: number }): JSX.Element {
  return (
    <>
      <Foliage x={x + 30} y={y + 5} size={21} color={paint.leaf} />
      <Foliage x={x} y={y} size={27} color={paint.leaf} />
      <Foliage x={x - 4} y={y - 6} size={19} color={paint.green} />
    </>
  );
}

/** A daisy in a tuft of grass at each place. */
export function Flowers({ at }: { at: readonly string[] }): JSX.Element {
  return (
    <>
      {at.map((place) => (
        <g key={place} transform={`translate(${place})`}>
          <Line d="M0 10V0m10 11-3-8m8 8 1-12m4 12 5-7" color={paint.green} width={3} />
          <Line d="M0-7h0m5 4h0M3 3h0m-6 0h0m-2-6h0" color={paint.white} width={6.5} />
          <circle cy="-1.5" r="3" fill={paint.sun} />
        </g>
      ))}
    </>
  );
}
