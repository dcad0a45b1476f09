import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { type Trouble, troubleOf } from '../../platform/http.ts';
import { useWords } from './context.ts';
import { Problem } from './parts/panels.tsx';

/** Runs one request at a time, so that a second press does nothing. `problem` says why the last one failed. */
export function useRequest(): { run(work: () => Promise<unknown>): void; problem: JSX.Element } {
  const { troubles } = useWords();
  const [trouble, setTrouble] = useState<Trouble>();
  const busy = useRef(false);
  return {
    run(work) {
      if (busy.current) return;
      busy.current = true;
      setTrouble(undefined);
      void work()
        .catch((error) => setTrouble(troubleOf(error)))
        .finally(() => {
          busy.current = false;
        });
    },
    problem: <Problem>{trouble && (troubles[trouble] ?? troubles.other)}</Problem>,
  };
}

/** The server's answer, asked for again when an input changes. The last answer stays until the next comes. */
export function useAnswer<Answer>(
  load: () => Promise<Answer>,
  inputs: readonly unknown[],
): { answer?: Answer; problem: JSX.Element } {
  const { troubles } = useWords();
  const [{ answer, trouble }, setState] = useState<{ answer?: Answer; trouble?: Trouble }>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (fresh) => wanted && setState({ answer: fresh }),
      (error) => wanted && setState({ trouble: troubleOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, inputs);
  return { answer, problem: <Problem>{trouble && (troubles[trouble] ?? troubles.other)}</Problem> };
}
