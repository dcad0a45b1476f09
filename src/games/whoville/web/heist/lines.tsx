import type { ActedEvent, SpunEvent } from '../../rules/heist/types.ts';
import type { HeistWords } from '../../words/heist.ts';
import { Die } from '../art/Die.tsx';
import { Art } from '../art/shapes.tsx';
import { signed } from '../art/signed.ts';
import { EventBadge } from '../art/Wheel.tsx';
import type { NewsLine } from '../play/News.tsx';
import { movePictures } from './Moves.tsx';
import type { Scene, Turn } from './show.ts';

function markOf({ roll, taken, move }: ActedEvent): NewsLine['mark'] {
  if (roll) return <Die face={roll} works={taken.length > 0} />;
  return (
    <Art box="-44 -44 88 88" class="who-badge">
      {movePictures[move.type]}
    </Art>
  );
}

/** The turn's words, as far as the show has got. */
export function newsOf(words: HeistWords, { acted, spun }: Turn, scene: Scene | undefined): NewsLine[] {
  if (scene === 'go' || scene === 'try') return [{ text: words.move(acted.move), loud: true }];
  const changeOf = ({ suspicion: { before, after } }: ActedEvent | SpunEvent): string | undefined =>
    after === before ? undefined : signed(after - before);
  const action = { text: words.acted(acted), mark: markOf(acted), change: changeOf(acted) };
  if (!spun || scene === 'spin') return [action];
  return [action, { text: words.spun(spun), mark: <EventBadge event={spun.event} />, change: changeOf(spun) }];
}

export function logOf(words: HeistWords, turns: readonly Turn[]): NewsLine[] {
  return turns.map(({ acted, spun }) => ({
    text: words.log(acted, spun),
    mark: (
      <>
        {markOf(acted)}
        {spun && <EventBadge event={spun.event} />}
      </>
    ),
  }));
}
