import { Icon } from '../../../../web/ui/Icon.tsx';
import type { ActedEvent, SpunEvent } from '../../rules/heist/types.ts';
import type { HeistWords } from '../../words/heist.ts';
import { Die } from '../art/Die.tsx';
import { NeighborFace } from '../art/Neighbor.tsx';
import { SackPicture } from '../art/pictures.tsx';
import { Present } from '../art/props.tsx';
import { Art } from '../art/shapes.tsx';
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
  const changeOf = ({ suspicion: { before, after } }: ActedEvent | SpunEvent): number => after - before;
  const why = acted.roll && !acted.taken.length ? words.screen.whyMissed : undefined;
  const action = { text: words.acted(acted), mark: markOf(acted), change: changeOf(acted), why };
  if (!spun || scene === 'spin') return [action];
  return [action, { text: words.spun(spun), mark: <EventBadge event={spun.event} />, change: changeOf(spun) }];
}

const arrow = <Icon name="right" />;

/** The first turn's two lessons: a present goes in the sack, and its noise wakes the street. */
export function lessonOf({ screen }: HeistWords, house: number | undefined): NewsLine {
  const robbery = (
    <>
      <Art box="-30 -58 60 62">
        <Present house={2} />
      </Art>
      {arrow}
      <SackPicture stolen={[2]} />
    </>
  );
  const waking = (
    <>
      <NeighborFace who="girl" mood="asleep" />
      <Icon name="sound" />
      <NeighborFace who="girl" mood="alarmed" />
    </>
  );
  const mark = <span class="who-strip">{house ? waking : robbery}</span>;
  return { text: screen.teach[house ? 'action' : 'house'], mark, loud: true };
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
