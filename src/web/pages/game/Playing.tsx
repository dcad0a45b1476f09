import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GameTypes } from '../../../engine/game.ts';
import type { Played } from '../../../engine/session.ts';
import { whyUnranked } from '../../../play/ranking.ts';
import { type RunRecord, updatedRecord } from '../../../play/record.ts';
import { locale, shellWords } from '../../platform/language.ts';
import { notify } from '../../platform/notices.ts';
import { playSound } from '../../platform/sound.ts';
import { saveRun } from '../../platform/storage/runs.ts';
import { draftOf } from '../../platform/storage/settings.ts';
import { afterPress } from '../../ui/acknowledge.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import type { LoadedGame } from '../../ui/screens.ts';
import { useWarmUp } from '../../ui/useWarmUp.ts';
import type { OpenRun } from './step.ts';

interface Props extends LoadedGame {
  run: OpenRun;
  onEnd(record: RunRecord): void;
  /** Another tab has played this run on, or ended it. */
  onStale(): void;
}

/** Joins a game's screen to its session, and saves every move. */
export function Playing({ screens, words, run, onEnd, onStale }: Props): JSX.Element {
  const { session } = run;
  const [, setMoves] = useState(0);
  const [warning, setWarning] = useState<{ answer(wanted: boolean): void }>();
  const { hintWarning } = shellWords();

  // The audio device and a language's data are slow to start.
  useWarmUp(() => [
    () => playSound([]),
    () => new Intl.PluralRules(locale.peek()),
    () => new Intl.ListFormat(locale.peek()),
  ]);

  function play(move: GameTypes['move']): Played<GameTypes> {
    const played = session.play(move);
    if (!played.ok) return played;
    run.record = updatedRecord(run.record, session, Date.now());
    setMoves(session.steps.length);
    void saveRun(run.record).then((outcome) => {
      if (outcome !== 'stale') return;
      notify('other-tab');
      onStale();
    });
    return played;
  }

  async function takeHint(move: GameTypes['move']): Promise<Played<GameTypes> | undefined> {
    const wanted = whyUnranked(run.record) || (await new Promise<boolean>((answer) => setWarning({ answer })));
    setWarning(undefined);
    // A hint may take a search, which the press does not wait for.
    await new Promise<void>(afterPress);
    return wanted ? play(move) : undefined;
  }

  return (
    <>
      <screens.Play
        words={words}
        options={session.options}
        view={session.view}
        steps={[...session.steps]}
        result={session.result}
        play={play}
        takeHint={takeHint}
        finish={() => session.result && onEnd(run.record)}
        draft={draftOf(run.record)}
      />
      {warning && (
        <Dialog title={hintWarning.title} onClose={() => warning.answer(false)}>
          <p>{hintWarning.about}</p>
          <div class="actions">
            <button type="button" class="button" onClick={() => warning.answer(false)}>
              {hintWarning.no}
            </button>
            <button type="button" class="button primary" onClick={() => warning.answer(true)}>
              {hintWarning.yes}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
