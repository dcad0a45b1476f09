import './practice.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Session } from '../../../engine/session.ts';
import { judgeTry, practiceOf } from '../../../play/practice.ts';
import { shellWords } from '../../platform/language.ts';
import type { LoadedGame } from '../../ui/screens.ts';
import { Playing } from './Playing.tsx';

interface Props extends LoadedGame {
  session: Session;
  /** How many of its steps lead to the position. */
  steps: number;
  onLeave(): void;
}

/** Plays on from a position of a finished run. Nothing is saved. */
export function Practice({ screens, words, session, steps, onLeave }: Props): JSX.Element {
  const { practice, back } = shellWords();
  const [tries, setTries] = useState(0);
  const [ended, setEnded] = useState<Session>();
  const [, setRun] = useState<unknown>();
  const controller = useMemo(() => practiceOf(session, steps), [tries]);
  const start = useMemo(() => controller.run?.session.steps.length, [controller]);
  useLayoutEffect(() => controller.subscribe(() => setRun(controller.run)), [controller]);

  const { run } = controller;
  const result = ended === run?.session && ended?.result;
  const leave = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => ended && leave.current?.focus(), [ended]);
  const [tried, later] = run?.session.steps.slice(start).filter(({ move }) => move.type !== 'hint') ?? [];
  const judged = tried && !later ? judgeTry(session.steps[steps], tried) : 'about';
  const line = typeof judged === 'string' ? practice[judged] : words.mistakes[judged.mistake]?.child;
  return (
    <div class="practice" data-step="practice">
      <div class="play" inert={Boolean(result)}>
        {run && (
          <Playing
            key={run.session}
            screens={screens}
            words={words}
            controller={controller}
            run={run}
            onEnd={() => run.session.result && setEnded(run.session)}
          />
        )}
      </div>
      <div class="practice-bar">
        <p role="status" data-read>
          {result ? words.ending(result).title : line}
        </p>
        {tried && (
          <button type="button" class="button" onClick={() => setTries(tries + 1)}>
            {practice.again}
          </button>
        )}
        <button type="button" class="button" ref={leave} onClick={onLeave}>
          {back}
        </button>
      </div>
    </div>
  );
}
