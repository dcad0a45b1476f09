import './pupil.css';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { PupilWords } from '../../text/en/pupil.ts';
import { Dialog } from '../controls/Dialog.tsx';
import { Icon } from '../controls/Icon.tsx';
import { useLoaded } from '../controls/useLoaded.ts';
import { assigned, isPupil } from '../shell/classroom.tsx';
import { loadCatalogue } from '../shell/language.ts';
import { goTo, readRoute, visit } from '../shell/route.ts';
import { type Card, currentCard } from './cards.ts';
import { courierOf, keepInTouch } from './courier.ts';
import { Pause } from './Pause.tsx';
import { routeOf, useGameName } from './task.ts';

/** What the class adds to every page: the teacher's pause and task, and word of any trouble. */
export function Link(): JSX.Element | null {
  const card = currentCard.value;
  const words = useLoaded(() => loadCatalogue('pupil').catch(() => undefined), []);
  useEffect(keepInTouch, []);
  useEffect(() => {
    if (card) void courierOf(card).catchUp();
  }, [card?.card]);

  const standing = card && courierOf(card).standing.value;
  const isMember = card !== undefined && standing !== 'removed' && standing !== 'old-card';
  const task = isMember ? card.task : null;
  useLayoutEffect(() => {
    isPupil.value = card !== undefined;
    assigned.value = task ? { ...task, seed: task.seed ?? undefined } : undefined;
  }, [card, task]);

  const page = useMemo(() => readRoute().name, [visit.value]);
  // A teacher who tries a card on her own computer must still reach the button that ends the pause.
  if (!card || !words || page === 'teach') return null;
  return (
    <>
      <div class="pupil-news" role="status">
        {standing === 'offline' && <p class="pupil-offline">{words.offline}</p>}
        {standing === 'removed' && <p class="notice">{words.removed}</p>}
        {standing === 'old-card' && (
          <p class="notice">
            {words.oldCard}
            <a href="#/join">{words.newCard}</a>
          </p>
        )}
      </div>
      {standing === 'paused' && <Pause words={words} />}
      {isMember && <TaskNews key={card.id} card={card} words={words} page={page} quiet={standing === 'paused'} />}
    </>
  );
}

interface NewsProps {
  card: Card;
  words: PupilWords;
  page: string;
  quiet: boolean;
}

/** A new task interrupts once. After that it waits on the home page. */
function TaskNews({ card: { task }, words, page, quiet }: NewsProps): JSX.Element | null {
  const route = task ? routeOf(task) : undefined;
  const [seen, setSeen] = useState(route);
  const game = useGameName(task);
  useEffect(() => {
    if (page === 'join') setSeen(route);
  }, [page, route]);
  if (!route || !game || quiet || page === 'join') return null;

  if (route === seen) {
    return page ? null : (
      <nav class="notice pupil-task" aria-label={words.task.label}>
        {words.task.picked(game)}
        <a class="button" href={route}>
          <Icon name="play" />
          {words.task.go}
        </a>
      </nav>
    );
  }
  const go = (): void => {
    setSeen(route);
    goTo(route);
  };
  return (
    <Dialog title={words.task.title} onClose={() => setSeen(route)}>
      <p>{words.task.picked(game)}</p>
      <div class="actions">
        <button type="button" class="button" onClick={() => setSeen(route)}>
          {words.task.later}
        </button>
        <button type="button" class="button primary" onClick={go}>
          {words.task.go}
        </button>
      </div>
    </Dialog>
  );
}
