import './props.css';
import type { JSX } from 'preact';
import { biscuit, Line, steel } from './paper.tsx';

/** Holds a track's secret until it is found. */
export const crate: JSX.Element = (
  <svg class="nc-crate" viewBox="0 0 72 60" preserveAspectRatio="xMidYMax" aria-hidden="true">
    <rect x="4" y="4" width="64" height="52" rx="3" fill="#7d4a2a" stroke="#cf9254" stroke-width="8" />
    <Line d="M22 9v42m14-42v42m14-42v42" color="#66391e" width={2} />
    <Line d="M4 11V4h7m50 0h7v7m0 38v7h-7m-50 0H4v-7" color={steel.base} width={8} />
    <Line d="M27 23c1-11 19-11 18 0-1 6-9 6-9 12m0 10h0" color={biscuit.light} width={6} />
  </svg>
);
