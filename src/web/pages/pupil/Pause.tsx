import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { PupilWords } from '../../../text/en/pupil.ts';
import { shellWords } from '../../platform/language.ts';
import { currentPlayer } from '../../platform/storage/players.ts';
import { AnimalFace } from '../../ui/AnimalFace.tsx';
import { announce } from '../../ui/announce.ts';
import { ReadAloud } from '../../ui/ReadAloud.tsx';
import { notMe } from './task.ts';

/** Games listen for keys on the whole window. The keys still move the focus and press this dialog's buttons. */
const keepFromGame = (event: Event): void => event.stopImmediatePropagation();

/** Covers the screen until the teacher lets the class go on. */
export function Pause({ words }: { words: PupilWords }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    const open = (): void => {
      element?.showModal();
      // On no button, so that a child's next Enter presses nothing.
      element?.focus();
    };
    open();
    element?.addEventListener('close', open);
    addEventListener('keydown', keepFromGame, true);
    return () => {
      removeEventListener('keydown', keepFromGame, true);
      element?.removeEventListener('close', open);
      element?.close();
      announce(words.pause.over);
    };
  }, []);
  const player = currentPlayer.value;
  return (
    <dialog
      ref={dialog}
      class="pupil-pause"
      tabIndex={-1}
      aria-labelledby="pause-title"
      aria-describedby="pause-about"
      onCancel={(event) => event.preventDefault()}
    >
      <div class="pupil-portrait">
        {player && <AnimalFace animal={player.animal} />}
        <svg class="pupil-pause-sign" viewBox="0 0 24 24" aria-hidden="true">
          <circle cx="12" cy="12" r="12" />
          <path d="M9 8v8m6-8v8" />
        </svg>
      </div>
      <h2 id="pause-title" data-read>
        {words.pause.title}
      </h2>
      <p id="pause-about" data-read>
        {words.pause.about}
      </p>
      <div class="pupil-pause-actions">
        <ReadAloud />
        <button type="button" class="button" onClick={notMe}>
          {shellWords().notYou}
        </button>
      </div>
    </dialog>
  );
}
