import type { JSX } from 'preact';
import { Status } from '../../../../web/ui/Status.tsx';
import { TURNS } from '../../rules/heist/actions.ts';
import type { HeistView } from '../../rules/heist/types.ts';
import type { HeistWords } from '../../words/heist.ts';
import { LAMPLIGHT } from '../art/colors.ts';
import { Art, At, Dot, Line, times } from '../art/shapes.tsx';

const SUNRISE = '#e8721c';

/** A moon for each turn that is left, then the sun. */
export function NightClock({ words, view }: { words: HeistWords; view: HeistView }): JSX.Element {
  return (
    <Status>
      <b class="who-count">{words.screen.turn(view.turn)}</b>
      <Art box="-13 -13 294 26" class="who-clock">
        {times(TURNS, (turn) =>
          turn < TURNS - view.turnsLeft ? (
            <Dot key={turn} x={turn * 26} r={4} fill="#b9b0a4" />
          ) : (
            <g key={turn}>
              <Dot x={turn * 26} r={12} fill="#33388a" />
              <path d={`M${turn * 26 - 1}-8a8 8 0 1 0 9 11 7 7 0 0 1-9-11`} fill={LAMPLIGHT} />
            </g>
          ),
        )}
        <At x={264} y={8}>
          <path d="M-8 0a8 8 0 0 1 16 0z" fill={SUNRISE} />
          <Line d="M-14 1h28M0-12v-5M9-9l4-4M-9-9l-4-4" color={SUNRISE} width={2.5} />
        </At>
      </Art>
      <span class="who-count">{words.screen.turnsLeft(view.turnsLeft)}</span>
      <span class="who-score">{words.score(view.score)}</span>
    </Status>
  );
}
