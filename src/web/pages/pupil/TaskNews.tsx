import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { trailIds } from '../../../games/index.ts';
import type { PupilWords } from '../../../text/en/pupil.ts';
import { goTo } from '../../platform/route.ts';
import type { Card } from '../../sync/cards.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { useLoaded } from '../../ui/useLoaded.ts';
import { GamePoster } from '../home/GamePoster.tsx';
import { isDone, routeOf, useGameName } from './task.ts';

interface Props {
  card: Card;
  words: PupilWords;
  page: string;
  quiet: boolean;
}

/** A new task interrupts once. After that it waits on the home page, until it is done. */
export function TaskNews({ card: { id, task }, words, page, quiet }: Props): JSX.Element | null {
  const route = task ? routeOf(task) : undefined;
  const [seen, setSeen] = useState(route);
  const game = useGameName(task);
  const isToDo = useLoaded(async () => !page && task !== null && !(await isDone(id, task)), [page, route]);
  useEffect(() => {
    if (page === 'join') setSeen(route);
  }, [page, route]);
  if (!task || !route || !game || quiet || page === 'join') return null;

  if (route === seen) {
    return page || !isToDo ? null : (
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
    <Dialog
      title={trailIds.includes(task.game) ? words.task.setTitle : words.task.title}
      onClose={() => setSeen(route)}
    >
      <div class="pupil-invitation">
        <GamePoster game={task.game} />
        <p>{words.task.picked(game)}</p>
      </div>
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
