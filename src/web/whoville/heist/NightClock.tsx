import type { JSX } from 'preact';
import { TURNS } from '../../../games/whoville/heist/actions.ts';
import type { HeistView } from '../../../games/whoville/heist/types.ts';
import type { HeistScreenWords } from '../../../text/en/whoville/heist-screen.ts';
import { Status } from '../../shell/Status.tsx';
import { LAMPLIGHT } from '../art/colors.ts';
import { Art, At, Dot, Line, times } from '../art/shapes.tsx';

const SUNRISE = '#e8721c';

/** A moon for each turn that is left, then the sun. */
export function NightClock({ words, view }: { words: HeistScreenWords; view: HeistView }): JSX.Element {
  return (
    <Status>
      <b class="who-count">{words.turn(view.turn)}</b>
      <Art box="-13 -13 294 26" class="who-clock">
        {times(TURNS, (turn) => (
          <At key={turn} x={turn * 26}>
            <Dot
              r={turn < TURNS - view.turnsLeft ? 4 : 12}
              fill={turn < TURNS - view.turnsLeft ? '#b9b0a4' : '#33388a'}
            />
            {turn >= TURNS - view.turnsLeft && <path d="M-1-8A8 8 0 1 0 8 3 7 7 0 0 1-1-8" fill={LAMPLIGHT} />}
          </At>
        ))}
        <At x={264} y={8}>
          <path d="M-8 0a8 8 0 0 1 16 0z" fill={SUNRISE} />
          <Line d="M-14 1h28M0-12v-5M9-9l4-4M-9-9l-4-4" color={SUNRISE} width={2.5} />
        </At>
      </Art>
      <span class="who-count">{words.turnsLeft(view.turnsLeft)}</span>
      <span class="who-score">{words.score(view.score)}</span>
    </Status>
  );
}
