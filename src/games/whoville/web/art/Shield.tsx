import type { JSX } from 'preact';
import { GREEN } from './colors.ts';
import { Art, Sparkle } from './shapes.tsx';

const SHIELD = 'M0-19q7 5 16 5C17 4 10 15 0 20-10 15-17 4-16-14q9 0 16-5';
const WON = { fill: GREEN[1], stroke: '#1c6b43', 'stroke-width': 2.5 };
const EMPTY = { fill: '#f3e8d0', stroke: '#8a8299', 'stroke-width': 2, 'stroke-dasharray': '3 5' };

/** One stop. */
export function Shield({ earned }: { earned: boolean }): JSX.Element {
  return (
    <Art box="-19 -21 38 43" class={earned ? 'who-shield who-earned' : 'who-shield'}>
      <path d={SHIELD} {...(earned ? WON : EMPTY)} />
      {earned && <Sparkle size={1.1} />}
    </Art>
  );
}
