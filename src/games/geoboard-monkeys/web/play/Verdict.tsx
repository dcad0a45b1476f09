import './verdict.css';
import type { JSX } from 'preact';
import { later } from '../../../../web/ui/later.tsx';
import type { Figure } from '../../rules/figure.ts';
import { Bananas } from '../art/Bananas.tsx';
import { Card } from '../board/Card.tsx';
import { boldNumbers } from '../board/numbers.tsx';
import { Legend } from '../figure/Legend.tsx';
import { toneOf } from '../figure/Sides.tsx';
import { Stars } from '../figure/Stars.tsx';
import type { GeoboardWords } from '../words.ts';
import type { Attempt } from './attempt.ts';

const Comparison = later(async () => (await import('../album/Comparison.tsx')).Comparison);

/** Monkeys crowd a shape this small, so the card shows it enlarged. */
function isTiny({ area, perimeter }: Figure): boolean {
  return area > 0 && perimeter.value < 8;
}

/** A line never breaks inside a place such as (2, 0). */
const keepPlacesWhole = (text: string): string => text.replace(/(\(\d+,) /g, '$1\u00a0');

interface Props {
  attempt: Attempt;
  stars: number;
  note: string | undefined;
  /** Why the game is over, if this attempt lost it. It takes the place of the advice. */
  lostBecause: string | undefined;
  words: GeoboardWords;
}

export function Verdict({
  attempt: { judgement, goal, prize, taken, standing },
  stars,
  note,
  lostBecause,
  words,
}: Props): JSX.Element {
  const { title, built, why, lengths, advice } = words.explain(judgement, goal, standing.length);
  const tiny = isTiny(judgement);
  // An example of the shape would not have the area that is asked for.
  const wanted = !prize && judgement.area > 0 && goal.area === undefined ? goal.shape : undefined;
  return (
    <Card look={prize ? 'gm-won' : taken ? 'gm-missed' : 'gm-special'}>
      {note && <p class="gm-note">{note}</p>}
      <div>
        {(wanted || tiny) && <Comparison built={judgement} wanted={wanted} marked={tiny} />}
        <h3>{title}</h3>
        <p>
          <b class="gm-built">{built}</b> {keepPlacesWhole(why)}{' '}
          {lengths && boldNumbers(lengths, (side) => `gm-length ${toneOf(judgement.sides, side)}`)}
        </p>
      </div>
      {(lostBecause ?? advice) && <p class="gm-advice">{lostBecause ?? advice}</p>}
      {prize && (
        <p class="gm-prize">
          <Bananas />
          <b>{words.screen.prize(prize)}</b>
          <Stars count={stars} words={words} />
        </p>
      )}
      <Legend figures={[judgement]} words={words} />
      <p class="sr-only">{words.marks(judgement).join(' ')}</p>
    </Card>
  );
}
