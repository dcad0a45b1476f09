import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { still } from '../platform/motion.ts';
import { type Note, playSound } from '../platform/sound.ts';
import { repeatsLastClick, spendPress } from './presses.ts';

/** A press that is held, or that the browser takes for a gesture, still skips. */
const LONG_PRESS_MS = 400;

/** One moment of a show. */
export interface Beat<Scene> {
  scene: Scene;
  ms: number;
  sound?: readonly Note[];
}

export interface Show<Scene> {
  /** The moment being shown, or undefined when no show is on. */
  scene: Scene | undefined;
  /** Shows the beats in turn, then calls `done`. */
  start(beats: readonly Beat<Scene>[], done?: () => void): void;
}

/**
 * Stages what a move has already done. Any press on the stage skips to the end and does nothing else, so a move
 * cannot be made during a show. With reduced motion there is no show, only its last sound.
 */
export function useShow<Scene>(): Show<Scene> {
  const [scene, setScene] = useState<Scene>();
  const stop = useRef<() => void>(undefined);
  useLayoutEffect(() => () => stop.current?.(), []);

  function start(beats: readonly Beat<Scene>[], done?: () => void): void {
    stop.current?.();
    const over = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const cancel = (): void => {
      clearTimeout(timer);
      over.abort();
    };
    stop.current = cancel;

    function show(index: number): void {
      const beat = beats[index];
      setScene(beat?.scene);
      if (!beat) {
        cancel();
        done?.();
        return;
      }
      if (beat.sound) playSound(beat.sound);
      timer = setTimeout(show, beat.ms, index + 1);
    }

    function skip(event: PointerEvent | KeyboardEvent): void {
      if ((event.target as Element).closest('.top-bar, dialog')) return;
      const end = (): void => show(beats.length);
      if (event instanceof KeyboardEvent) {
        const isBrowserKey = event.ctrlKey || event.metaKey || event.altKey || /^(Tab|F\d)/.test(event.key);
        if (!isBrowserKey) spendPress(event);
        end();
        return;
      }
      // The second half of a double press is no wish to skip.
      const isRepeat = repeatsLastClick(event);
      spendPress(event);
      if (isRepeat) return;
      // Drawing another beat now would hold up the end of the press.
      clearTimeout(timer);
      timer = setTimeout(end, LONG_PRESS_MS);
      addEventListener('pointerup', end, { signal: over.signal });
    }

    if (still.peek()) {
      const sound = beats.findLast((beat) => beat.sound)?.sound;
      if (sound) playSound(sound);
      show(beats.length);
      return;
    }
    addEventListener('pointerdown', skip, { capture: true, signal: over.signal });
    addEventListener('keydown', skip, { capture: true, signal: over.signal });
    show(0);
  }

  return { scene, start };
}
