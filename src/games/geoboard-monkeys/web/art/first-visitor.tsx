import type { JSX } from 'preact';
import { Line, Oval } from './draw.tsx';
import { Blossom, Leaf } from './plants.tsx';

/** A creature that comes to watch is about 120 tall, and stands on a twig that runs through the origin. */

export const BLACK: string = '#26243c';

export function Eye({ x, y, r, iris = '#fff' }: { x: number; y: number; r: number; iris?: string }): JSX.Element {
  return (
    <>
      <Oval x={x} y={y} r={r} fill={iris} />
      <Oval x={x} y={y} r={r * 0.62} fill={BLACK} />
      <Oval x={x - r * 0.25} y={y - r * 0.25} r={r * 0.24} fill="#fff" />
    </>
  );
}

export const twig: JSX.Element = (
  <>
    <path d="M-72 0q90-6 210-10v26Q20 12-72 8z" fill="#6f4229" />
    <path d="M-72 0q90-6 210-10V4Q20 4-72 4z" fill="#96603a" />
    <Leaf x={-66} y={4} turn={-80} size={0.7} fill="#4fae5c" />
    <Leaf x={-56} y={6} turn={-140} size={0.65} fill="#27935a" />
    <Leaf x={74} y={8} turn={-160} size={0.7} fill="#7ccb5f" />
  </>
);

export const hummingbird: JSX.Element = (
  <>
    <Line d="M-50 0q-12-30-4-56" color="#2f8a4c" width={4} />
    <Blossom x={-54} y={-66} color="#ff6b93" />
    <path d="M44-46 78-22 60-20 62-4 36-38z" fill="#5b3bd0" />
    <path d="M26-74C30-112 56-132 78-130 74-100 56-78 34-66z" fill="#8fe0e8" />
    <path d="M-8-78C-6-104 28-106 32-80 48-68 54-50 48-34 20-34-8-50-8-78" fill="#19a884" />
    <path d="M-6-68C0-48 22-36 44-34 26-42 16-56 14-68z" fill="#e6fff2" />
    <path d="M-8-76q12 8 24 6-2 14-12 16-10-10-12-22" fill="#e8368f" />
    <path d="M28-68C42-96 72-106 92-98 80-74 58-60 34-58z" fill="#c8f6f4" />
    <Line d="M-6-82q-22 2-40 12" color={BLACK} width={4} />
    <Eye x={8} y={-85} r={7} />
  </>
);
