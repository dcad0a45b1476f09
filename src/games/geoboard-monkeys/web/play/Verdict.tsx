import './verdict.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { shellWords } from '../../../../web/platform/language.ts';
import { later } from '../../../../web/ui/later.tsx';
import { Bananas } from '../art/Bananas.tsx';
import { Card } from '../board/Card.tsx';
import { Stars } from '../figure/Stars.tsx';
import type { GeoboardWords } from '../words.ts';
import type { Attempt } from './attempt.ts';

const Why = later(async () => (await import('./Why.tsx')).Why);

interface Props {
  attempt: Attempt;
  stars: number;
  /** Why the last press did nothing, or why the game is over. It takes the place of the title. */
  note: string | undefined;
  words: GeoboardWords;
}

/** One sentence on an attempt. The rest waits behind a button. */
export function Verdict({ attempt, stars, note, words }: Props): JSX.Element {
  const { judgement, goal, prize, taken, standing } = attempt;
  const [asking, setAsking] = useState(false);
  const explanation = words.explain(judgement, goal, standing.length);
  return (
    <>
      <Card look={`gm-verdict ${prize ? 'gm-won' : taken ? 'gm-missed' : 'gm-special'}`}>
        {note ? <p class="gm-note">{note}</p> : <h3>{explanation.title}</h3>}
        <p class="gm-gist">{explanation.gist}</p>
        {prize && (
          <p class="gm-prize">
            <Bananas />
            <b>{words.screen.prize(prize)}</b>
            <Stars count={stars} words={words} />
          </p>
        )}
        <button type="button" class="button" onClick={() => setAsking(true)}>
          {shellWords().why}
        </button>
      </Card>
      {asking && <Why attempt={attempt} explanation={explanation} words={words} onClose={() => setAsking(false)} />}
    </>
  );
}
