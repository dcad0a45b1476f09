import './props.css';
import type { JSX } from 'preact';
import { biscuit, Line, Numeral, steel } from './paper.tsx';

const box = (
  <>
    <rect x="4" y="4" width="64" height="52" rx="3" fill="#7d4a2a" stroke="#cf9254" stroke-width="8" />
    <Line d="M22 9v42m14-42v42m14-42v42" color="#66391e" width={2} />
    <Line d="M4 11V4h7m50 0h7v7m0 38v7h-7m-50 0H4v-7" color={steel.base} width={8} />
  </>
);

/** Holds a track's secret until it is found. */
export const crate: JSX.Element = (
  <svg class="nc-crate" viewBox="0 0 72 60" preserveAspectRatio="xMidYMax" aria-hidden="true">
    {box}
    <Line d="M27 23c1-11 19-11 18 0-1 6-9 6-9 12m0 10h0" color={biscuit.light} width={6} />
  </svg>
);

/** The secret that was not found, out of its crate on a spring. */
export function OpenCrate({ label }: { label: string }): JSX.Element {
  return (
    <svg class="nc-open-crate" viewBox="-24 -76 120 138" aria-hidden="true">
      <Line d="m36 4-12-6 24-6-24-6 24-6-12-6" color={steel.base} width={3} />
      <Line d="M3 2-17-22M69 2l20-24" color="#cf9254" width={8} />
      {box}
      <g transform="rotate(-5 36 -48)">
        <rect x="2" y="-71" width="68" height="46" rx="7" fill={biscuit.base} stroke={biscuit.shade} stroke-width="3" />
        <Numeral x={36} y={-48} width={66}>
          {label}
        </Numeral>
      </g>
    </svg>
  );
}
