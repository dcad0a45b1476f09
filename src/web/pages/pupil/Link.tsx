import { pupilText } from '../../../text/catalogues.ts';
import { isTurnedAway } from '../../sync/cards.ts';
import './pupil.css';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import { loadCatalogue } from '../../platform/language.ts';
import { readRoute, visit } from '../../platform/route.ts';
import { currentCard } from '../../sync/cards.ts';
import { keepInTouch, syncOf } from '../../sync/device.ts';
import { useLoaded } from '../../ui/useLoaded.ts';
import { Pause } from './Pause.tsx';
import { TaskNews } from './TaskNews.tsx';

/** What the class adds to every page: the teacher's pause and task, and word of any trouble. */
export function Link(): JSX.Element | null {
  const card = currentCard.value;
  const words = useLoaded(() => loadCatalogue(pupilText).catch(() => undefined), []);
  useEffect(keepInTouch, []);
  useEffect(() => {
    if (card) void syncOf(card).catchUp();
  }, [card?.card]);

  const connection = card && syncOf(card).connection.value;
  const isMember = card !== undefined && connection !== 'removed' && connection !== 'old-card';
  useLayoutEffect(() => {
    isTurnedAway.value = !isMember && card !== undefined;
  }, [isMember, card]);

  const page = useMemo(() => readRoute().name, [visit.value]);
  // A teacher who tries a card on her own computer must still reach the button that ends the pause.
  if (!card || !words || page === 'teach') return null;
  return (
    <>
      <div class="pupil-news" role="status">
        {connection === 'offline' && <p class="pupil-offline">{words.offline}</p>}
        {connection === 'removed' && <p class="notice">{words.removed}</p>}
        {connection === 'old-card' && (
          <p class="notice">
            {words.oldCard}
            <a href="#/join">{words.newCard}</a>
          </p>
        )}
      </div>
      {connection === 'paused' && <Pause words={words} />}
      {isMember && <TaskNews key={card.id} card={card} words={words} page={page} quiet={connection === 'paused'} />}
    </>
  );
}
