import './sign.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { later } from '../../../../web/ui/later.tsx';
import type { Goal } from '../../rules/shapes.ts';
import { boldNumbers } from '../board/numbers.tsx';
import { ShapeIcon } from '../figure/ShapeIcon.tsx';
import type { GeoboardWords } from '../words.ts';

const Definition = later(async () => (await import('../album/Definition.tsx')).Definition);

/** The round's task, and the free way to find out what its shape is. */
export function Sign({ goal, words }: { goal: Goal; words: GeoboardWords }): JSX.Element {
  const [asking, setAsking] = useState(false);
  const name = words.names[goal.shape];
  // The name may come again, as in "square units".
  const [before, ...after] = words.prompt(goal).split(name);
  return (
    <>
      <ShapeIcon shape={goal.shape} />
      <h2 data-read>
        {before}
        <b>{name}</b>
        <small>{boldNumbers(after.join(name))}</small>
      </h2>
      <button type="button" class="button gm-what" onClick={() => setAsking(true)}>
        {words.screen.whatIsIt}
      </button>
      {asking && <Definition shape={goal.shape} words={words} onClose={() => setAsking(false)} />}
    </>
  );
}
