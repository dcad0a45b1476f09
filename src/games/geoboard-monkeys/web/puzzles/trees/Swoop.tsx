import './swoop.css';
import type { JSX } from 'preact';
import { boundsOf } from '../../../puzzles/points.ts';
import type { Point } from '../../../rules/board.ts';
import { centerOf } from '../../../rules/geometry.ts';
import { Eagle } from '../../art/Eagle.tsx';
import { clamp, onTree } from '../../board/spots.ts';

/** The eagle dives at a forcefield, bounces off it and tumbles away. */
export function Swoop({ at }: { at: readonly Point[] }): JSX.Element {
  const y = clamp(0, boundsOf(at).high.y, 8.5);
  return (
    <span class="gm-at gm-on-top gm-swoop" style={onTree({ x: centerOf(at).x, y })}>
      <span>
        <Eagle mood="hunting" />
      </span>
      <span>
        <Eagle mood="puzzled" />
      </span>
    </span>
  );
}
