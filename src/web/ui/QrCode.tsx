import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';

/** Scanners need this many blank modules around a code. */
const QUIET_ZONE = 4;

function draw(text: string): { size: number; squares: string } {
  const { size, data } = encode(text, { border: QUIET_ZONE, boostEcc: true });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return { size, squares: squares.join('') };
}

/** A square code, as wide as its box. It is dark on white in any colour scheme, and holds up to 2,900 bytes. */
export function QrCode({ text, label }: { text: string; label: string }): JSX.Element {
  const { size, squares } = useMemo(() => draw(text), [text]);
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label} shape-rendering="crispEdges">
      <rect width={size} height={size} fill="#fff" />
      <path d={squares} fill="#22223b" />
    </svg>
  );
}
