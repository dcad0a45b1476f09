import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { printCode } from '../../../classroom/codes.ts';
import { gameIds } from '../../../games/index.ts';
import { latestFirst } from '../../../play/slots.ts';
import type { PupilWords } from '../../../text/en/pupil.ts';
import { shellWords } from '../../platform/language.ts';
import { currentPlayer } from '../../platform/storage/players.ts';
import { runStore } from '../../platform/storage/runs.ts';
import type { Card } from '../../sync/cards.ts';
import { AnimalFace } from '../../ui/AnimalFace.tsx';
import { focusBest } from '../../ui/focus.ts';
import { useLoaded } from '../../ui/useLoaded.ts';
import { routeOf, useGameName } from './task.ts';

/** The game that the pupil left in the middle most lately. */
async function gameInPlay(pupil: string): Promise<string | undefined> {
  const runs = await Promise.all(gameIds.map((game) => runStore.inProgress(pupil, game)));
  return runs.flat().sort(latestFirst)[0]?.run.game;
}

interface Props {
  words: PupilWords;
  card: Card;
  onNotMe(): void;
}

export function WelcomeCard({ words, card, onNotMe }: Props): JSX.Element | null {
  const player = currentPlayer.value;
  const game = useGameName(card.task);
  const loaded = useLoaded(async () => ({ inPlay: await gameInPlay(card.id) }), [card.id]);
  useLayoutEffect(focusBest, [loaded]);
  if (!loaded || !player) return null;
  const { inPlay } = loaded;
  const goesOn = inPlay !== undefined && (!card.task || card.task.game === inPlay);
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
        {card.task && game && <p>{words.task.picked(game)}</p>}
      </div>
      <div class="actions">
        <button type="button" class="button" onClick={onNotMe}>
          {shellWords().notYou}
        </button>
        <a
          class="button primary"
          href={card.task ? routeOf(card.task) : `#/${inPlay ?? ''}`}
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
