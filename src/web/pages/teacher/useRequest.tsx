import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { type Trouble, troubleOf } from '../../platform/http.ts';
import { useWords } from './context.ts';
import { Problem } from './parts/panels.tsx';

function Refused({ trouble }: { trouble: Trouble | undefined }): JSX.Element {
  const { troubles } = useWords();
  return <Problem>{trouble && (troubles[trouble] ?? troubles.other)}</Problem>;
}

/** Runs one request at a time, so that a second press does nothing. `problem` says why the last one failed. */
export function useRequest(): { run(work: () => Promise<unknown>): void; problem: JSX.Element } {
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
    problem: <Refused trouble={trouble} />,
  };
}

/** The server's answer, asked for again when an input changes. The last answer stays until the next comes. */
export function useAnswer<Answer>(
  load: () => Promise<Answer>,
  inputs: readonly unknown[],
): { answer?: Answer; problem: JSX.Element } {
  const [{ answer, trouble }, setState] = useState<{ answer?: Answer; trouble?: Trouble }>({});
  const turns = useRef({ asked: 0, shown: 0 }).current;
  useEffect(() => {
    const turn = ++turns.asked;
    // On a slow network every answer is overtaken by the next question, and is still the newest that there is.
    function show(state: { answer?: Answer; trouble?: Trouble }): void {
      if (turn < turns.shown) return;
      turns.shown = turn;
      setState(state);
    }
    load().then(
      (fresh) => show({ answer: fresh }),
      (error) => show({ trouble: troubleOf(error) }),
    );
  }, inputs);
  return { answer, problem: <Refused trouble={trouble} /> };
}
