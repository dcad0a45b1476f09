import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { hasHighScores } from '../../../games/index.ts';
import type { Controller, OpenRun } from '../../../play/controller.ts';
import { whyUnranked } from '../../../play/ranking.ts';
import { shellWords } from '../../platform/language.ts';
import { dismiss, notify, quietNote } from '../../platform/notices.ts';
import { draftOf } from '../../platform/storage/settings.ts';
import type { LoadedGame } from '../../ui/screens.ts';

/** Long enough for a slow reader. */
const NOTE_MS = 8000;

interface Props extends LoadedGame {
  controller: Controller;
  run: OpenRun;
  onEnd(): void;
}

/** Joins a game's screen to its controller. */
export function Playing({ screens, words, controller, run, onEnd }: Props): JSX.Element {
  const { session, record, hint, changedBy } = run;

  useLayoutEffect(() => {
    if (!changedBy || changedBy === 'here') return;
    notify(changedBy);
    return () => dismiss(changedBy);
  }, [changedBy]);

  const isRanked = hasHighScores(record.run.game) && !whyUnranked(record);
  const wasRanked = useRef(isRanked);
  useLayoutEffect(() => {
    if (isRanked || !wasRanked.current) return;
    const hide = (): void => {
      quietNote.value = undefined;
      clearTimeout(timer);
    };
    const timer = setTimeout(hide, NOTE_MS);
    quietNote.value = shellWords().hintNote;
    return hide;
  }, [isRanked]);

  return (
    <screens.Play
      words={words}
      options={session.options}
      view={session.view}
      steps={[...session.steps]}
      result={session.result}
      hint={hint}
      play={(move) => controller.play(move)}
      nextHint={(move, stillHelps) => controller.nextHint(move, stillHelps)}
      hideHint={() => controller.hideHint()}
      finish={onEnd}
      luck={record.id}
      draft={draftOf(record)}
    />
  );
}
