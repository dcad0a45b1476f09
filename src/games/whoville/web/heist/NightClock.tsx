import type { JSX } from 'preact';
import { Status } from '../../../../web/ui/Status.tsx';
import { TURNS } from '../../rules/heist/actions.ts';
import type { HeistView } from '../../rules/heist/types.ts';
import type { HeistWords } from '../../words/heist.ts';
import { LAMPLIGHT } from '../art/colors.ts';
import { Art, At, Line, times } from '../art/shapes.tsx';

const SUNRISE = '#e8721c';

const dotAt = (turn: number): string => `M${turn * 26} 0v.1`;

/** A moon for each turn that is left, then the sun. */
export function NightClock({ words, view }: { words: HeistWords; view: HeistView }): JSX.Element {
  const gone = TURNS - view.turnsLeft;
  const left = times(view.turnsLeft, (turn) => gone + turn);
  return (
    <Status>
      <b class="who-count">{words.screen.turn(view.turn)}</b>
      <Art box="-13 -13 294 26" class="who-clock">
        <Line d={times(gone, dotAt).join('')} color="#b9b0a4" width={8} />
        <Line d={left.map(dotAt).join('')} color="#33388a" width={24} />
        <path d={left.map((turn) => `M${turn * 26 - 1}-8a8 8 0 1 0 9 11 7 7 0 0 1-9-11`).join('')} fill={LAMPLIGHT} />
        <At x={264} y={8}>
          <path d="M-8 0a8 8 0 0 1 16 0z" fill={SUNRISE} />
          <Line d="M-14 1h28M0-12v-5M9-9l4-4M-9-9l-4-4" color={SUNRISE} width={2.5} />
        </At>
      </Art>
      <span class="who-count">{words.screen.turnsLeft(view.turnsLeft)}</span>
      {view.score > 0 && <span class="who-score">{words.score(view.score)}</span>}
    </Status>
  );
}
