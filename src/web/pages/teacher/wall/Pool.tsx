import type { JSX } from 'preact';
import type { Draws } from '../../../../classroom/wall.ts';
import { useWords } from '../context.ts';

interface Props {
  draws: Draws;
  /** It would give the answer away, so it waits for the marks. */
  chance: Draws | undefined;
}

/** Everyone's real draws together, over the true chance on the same scale. */
export function Pool({ draws, chance }: Props): JSX.Element {
  const words = useWords().wall;
  const bar = (name: string, share: Draws | undefined, say: typeof words.drawn): JSX.Element => (
    <div style={{ '--share': share ? share.wins / share.outOf : 0 }}>
      <dt>{name}</dt>
      <dd>{share ? say(share.wins, share.outOf) : '?'}</dd>
    </div>
  );
  return (
    <dl class="wall-pool">
      {bar(words.draws, draws, words.drawn)}
      {bar(words.trueChance, chance, words.chance)}
    </dl>
  );
}
