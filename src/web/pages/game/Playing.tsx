import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Controller, OpenRun } from '../../../play/controller.ts';
import { shellWords } from '../../platform/language.ts';
import { dismiss, notify } from '../../platform/notices.ts';
import { draftOf } from '../../platform/storage/settings.ts';
import type { LoadedGame } from '../../ui/screens.ts';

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

  const isNewlyUnranked = hint?.told === 1 && record.hints === 1 && !record.chosenSeed;
  return (
    <>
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
        draft={draftOf(record)}
      />
      <div role="status">{isNewlyUnranked && <p class="quiet-note">{shellWords().hintNote}</p>}</div>
    </>
  );
}
