import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { printCode } from '../../../classroom/codes.ts';
import type { Task } from '../../../classroom/requests.ts';
import type { SavedRun } from '../../../engine/saved.ts';
import { gameIds, trailIds } from '../../../games/index.ts';
import { fits, latestFirst } from '../../../play/slots.ts';
import type { PupilWords } from '../../../text/en/pupil.ts';
import { shellWords } from '../../platform/language.ts';
import { currentPlayer } from '../../platform/storage/players.ts';
import { runStore } from '../../platform/storage/runs.ts';
import type { Card } from '../../sync/cards.ts';
import { AnimalFace } from '../../ui/AnimalFace.tsx';
import { focusBest } from '../../ui/focus.ts';
import { useLoaded } from '../../ui/useLoaded.ts';
import { isDone, routeOf, useGameName } from './task.ts';

/** The game that the pupil left in the middle most lately. */
async function gameInPlay(pupil: string): Promise<SavedRun | undefined> {
  const runs = await Promise.all(gameIds.map((game) => runStore.inProgress(pupil, game)));
  return runs.flat().sort(latestFirst)[0]?.run;
}

interface Props {
  words: PupilWords;
  card: Card;
  onNotMe(): void;
}

export function WelcomeCard({ words, card, onNotMe }: Props): JSX.Element | null {
  const player = currentPlayer.value;
  const { id, task } = card;
  const game = useGameName(task);
  const loaded = useLoaded(
    async () => ({ inPlay: await gameInPlay(id), done: task && (await isDone(id, task)) }),
    [id, task && routeOf(task)],
  );
  useLayoutEffect(focusBest, [loaded]);
  if (!loaded || !player) return null;
  const { inPlay, done } = loaded;
  const toDo = done ? null : task;
  // A game asks before the one in progress is left. Another set simply starts.
  const isTask = (run: SavedRun, { game, seed, options }: Task): boolean =>
    run.game === game && (!trailIds.includes(game) || fits(run, { seed: seed ?? undefined, options }));
  const goesOn = inPlay !== undefined && (!task || isTask(inPlay, task));
  return (
    <section class="card pupil-card pupil-welcome" aria-labelledby="welcome-title">
      <div class="pupil-portrait">
        <AnimalFace animal={player.animal} />
      </div>
      <h2 id="welcome-title" data-read>
        {words.hello(card.name)}
      </h2>
      <div id="welcome-about" data-read>
        <p>{words.inClass(card.className)}</p>
        {toDo && game && <p>{words.task.picked(game)}</p>}
      </div>
      <div class="actions">
        <button type="button" class="button" onClick={onNotMe}>
          {shellWords().notYou}
        </button>
        <a
          class="button primary"
          href={toDo ? routeOf(toDo) : `#/${task?.game ?? inPlay?.game ?? ''}`}
          aria-describedby="welcome-title welcome-about"
        >
          {goesOn ? shellWords().resume.keep : shellWords().play}
        </a>
      </div>
      <details>
        <summary>{words.myCode.title}</summary>
        <p class="pupil-own-code">{printCode(card.card)}</p>
        <p class="note">{words.myCode.about}</p>
      </details>
    </section>
  );
}
