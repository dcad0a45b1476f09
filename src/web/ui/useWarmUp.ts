import { useEffect } from 'preact/hooks';
import type { Game, GameTypes } from '../../engine/game.ts';
import { Session } from '../../engine/session.ts';

/** Plays a move in a run that is thrown away. Code is compiled when it first runs, which a first press would feel. */
export function rehearse<T extends GameTypes>(game: Game<T>, move: T['move']): void {
  new Session(game, '').play(move);
}

const PATIENCE_MS = 100;

/** Runs short jobs one at a time while the page is idle, so that no press waits for them. */
export function useWarmUp(jobs: () => (() => void)[]): void {
  useEffect(() => {
    const waiting = jobs();
    function next(): void {
      const job = waiting.shift();
      if (!job) return;
      const work = (): void => {
        job();
        next();
      };
      // Safari has no idle callbacks.
      if ('requestIdleCallback' in globalThis) requestIdleCallback(work, { timeout: PATIENCE_MS });
      else setTimeout(work);
    }
    next();
    return () => void waiting.splice(0);
  }, []);
}
