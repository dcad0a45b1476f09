import { useLayoutEffect, useState } from 'preact/hooks';
import type { GameTypes } from '../../engine/game.ts';
import type { Step } from '../../engine/session.ts';
import type { Moved } from '../../play/controller.ts';
import { still } from '../platform/motion.ts';
import { playSound } from '../platform/sound.ts';
import { type Beat, Presenter } from './presenter.ts';
import { skipOnPress } from './presses.ts';
import type { PlayProps } from './screens.ts';

/** A presenter and the beat that it is showing. By itself it serves a show that is of no move. */
export function useShow<Moment extends Beat<unknown, unknown>>(): [Moment | undefined, Presenter<Moment>] {
  const [beat, show] = useState<Moment>();
  const [presenter] = useState(
    () => new Presenter<Moment>({ show, playSound, isStill: () => still.peek(), skipOnPress }),
  );
  useLayoutEffect(() => () => presenter.stop(), []);
  return [beat, presenter];
}

export interface Presented<T extends GameTypes, Scene> {
  /** The view to draw: the old one while a move is acted out. */
  view: T['view'];
  /** The moment on show, and the move that it is of. Both are undefined between shows. */
  scene: Scene | undefined;
  step: Step<T> | undefined;
  /** Whether the show is waiting for `goOn`. */
  isHeld: boolean;
  /** Plays a move and acts it out. Then it calls `done`, and shows the ending if the game is over. */
  play(move: T['move'], done?: (step: Step<T>) => void): Moved<T>;
  goOn(): void;
}

/** Acts a game's moves out. If a reload finds that the last move `isStillHeld`, its held beat is shown again. */
export function usePresenter<T extends GameTypes, Scene>(
  { view, steps, play, finish }: PlayProps<T, unknown>,
  beatsOf: (step: Step<T>) => readonly Beat<Scene, T['view']>[],
  isStillHeld = false,
): Presented<T, Scene> {
  const [beat, presenter] = useShow<Beat<Scene, T['view']>>();
  const step = beat && steps.filter(({ move }) => move.type !== 'hint').pop();

  useLayoutEffect(() => {
    const last = steps.at(-1);
    if (!isStillHeld || !last) return;
    presenter.start(
      beatsOf(last)
        .filter(({ ms }) => ms === undefined)
        .map(({ scene, view }) => ({ scene, view })),
      finish,
    );
  }, []);

  return {
    view: beat?.view ?? step?.before ?? view,
    scene: beat?.scene,
    step,
    isHeld: beat !== undefined && beat.ms === undefined,
    play(move, done) {
      const played = play(move);
      if (!played.ok) return played;
      presenter.start(beatsOf(played.step), () => {
        done?.(played.step);
        finish();
      });
      return played;
    },
    goOn: () => presenter.goOn(),
  };
}
