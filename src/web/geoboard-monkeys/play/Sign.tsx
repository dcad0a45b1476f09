import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Goal } from '../../../games/geoboard-monkeys/shapes.ts';
import { Icon } from '../../controls/Icon.tsx';
import { later } from '../../controls/later.tsx';
import { ShapeIcon } from '../figure/ShapeIcon.tsx';
import type { GeoboardWords } from '../words.ts';

const Definition = later(async () => (await import('../album/Definition.tsx')).Definition);

/** The round's task, and the free way to find out what its shape is. */
export function Sign({ goal, words }: { goal: Goal; words: GeoboardWords }): JSX.Element {
  const [asking, setAsking] = useState(false);
  const [prompt, name] = [words.prompt(goal), words.names[goal.shape]];
  const start = prompt.indexOf(name);
  return (
    <>
      <ShapeIcon shape={goal.shape} />
      <h2 data-read>
        {prompt.slice(0, start)}
        <b>{name}</b>
        {prompt.slice(start + name.length)}
      </h2>
      <button type="button" class="button gm-what" onClick={() => setAsking(true)}>
        <Icon name="help" />
        <span>{words.whatIs(goal.shape)}</span>
      </button>
      {asking && <Definition shape={goal.shape} words={words} onClose={() => setAsking(false)} />}
    </>
  );
}
