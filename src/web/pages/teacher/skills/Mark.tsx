import type { JSX } from 'preact';
import { type Difficulty, difficulties } from '../../../../engine/game.ts';
import type { Standing } from '../../../../play/puzzles/knowledge.ts';

export type Level = Standing['standing'] | 'not-met';

/** A standing has a shape of its own, so that it reads with no colour. */
export function Mark({ standing }: { standing: Level }): JSX.Element {
  return (
    <svg class="teach-standing" data-standing={standing} viewBox="0 0 20 20" aria-hidden="true">
      {standing === 'not-met' ? <path d="M7 10h6" /> : <circle cx="10" cy="10" r="8" />}
      {standing === 'secure' && <path d="m6 10.5 3 3 5-6.5" />}
      {standing === 'not-yet' && <path d="M10 2a8 8 0 0 0 0 16z" />}
    </svg>
  );
}

/** One, two or three steps. */
export function Strength({ difficulty }: { difficulty: Difficulty }): JSX.Element {
  return (
    <svg class="teach-strength" viewBox="0 0 14 12" aria-hidden="true">
      {difficulties.map((each, step) => (
        <rect
          key={each}
          data-reached={step <= difficulties.indexOf(difficulty)}
          x={step * 5}
          y={7 - step * 3.5}
          width="3.6"
          height={5 + step * 3.5}
          rx="1"
        />
      ))}
    </svg>
  );
}
