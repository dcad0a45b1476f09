import { useEffect } from 'preact/hooks';

const PATIENCE_MS = 100;

/** Runs the solver's short jobs one at a time while the page is idle, so that no press waits for them. */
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
