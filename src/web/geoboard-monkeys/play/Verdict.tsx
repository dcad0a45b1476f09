import './verdict.css';
import type { ComponentChildren, JSX } from 'preact';
import type { Figure, Side } from '../../../games/geoboard-monkeys/figure.ts';
import { later } from '../../controls/later.tsx';
import { Bananas } from '../art/Bananas.tsx';
import { Layer } from '../art/draw.tsx';
import { EagleHead } from '../art/EagleHead.tsx';
import { Card } from '../board/Card.tsx';
import { Legend } from '../figure/Legend.tsx';
import { toneOf } from '../figure/Marks.tsx';
import { Stars } from '../figure/Stars.tsx';
import type { GeoboardWords } from '../words.ts';
import type { Attempt } from './attempt.ts';

const Comparison = later(async () => (await import('../album/Comparison.tsx')).Comparison);

const smugEagle = (
  <Layer box="-75 -90 150 150">
    <EagleHead mood="smug" />
  </Layer>
);

/** Monkeys crowd a shape this small, so the card shows it enlarged. */
function isTiny({ area, perimeter }: Figure): boolean {
  return area > 0 && perimeter.value < 8;
}

/** Gives each length in the sentence the color that it has on the board. */
function colored(sentence: string, sides: readonly Side[]): ComponentChildren {
  return sentence.split(/(\d+(?:[.,]\d+)?)/).map((part, index) =>
    index % 2 ? (
      <b key={index} class={`gm-length ${toneOf(sides, (index - 1) / 2)}`}>
        {part}
      </b>
    ) : (
      part
    ),
  );
}

interface Props {
  attempt: Attempt;
  stars: number;
  note: string | undefined;
  /** Why the game is over, if this attempt lost it. It takes the place of the advice. */
  lostBecause: string | undefined;
  words: GeoboardWords;
}

export function Verdict({
  attempt: { judgement, goal, prize, taken },
  stars,
  note,
  lostBecause,
  words,
}: Props): JSX.Element {
  const { title, built, why, lengths, advice } = words.explain(judgement, goal);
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
          <b>{built}</b> {why} {lengths && colored(lengths, judgement.sides)}
        </p>
      </div>
      {(lostBecause ?? advice) && <p class="gm-advice">{lostBecause ?? advice}</p>}
      <Legend figures={[judgement]} words={words} />
      <p class="sr-only">{words.marks(judgement).join(' ')}</p>
      {taken && (
        <p class="gm-loss">
          {smugEagle}
          {words.screen.loss}
        </p>
      )}
      {prize && (
        <p class="gm-prize">
          <Bananas />
          <b>{words.screen.prize(prize)}</b>
          <Stars count={stars} words={words} />
        </p>
      )}
    </Card>
  );
}
