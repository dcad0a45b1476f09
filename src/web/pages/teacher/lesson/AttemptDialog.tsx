import type { JSX } from 'preact';
import type { Attempt, PupilCell } from '../../../../classroom/answers.ts';
import { ask } from '../../../platform/http.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { AttemptFigure } from '../attempts/AttemptFigure.tsx';
import { mistakeWords, useWords } from '../context.ts';
import { Button } from '../parts/buttons.tsx';
import type { Room } from '../useClass.ts';
import { useAnswer } from '../useRequest.tsx';

interface Props {
  room: Room;
  pupil: PupilCell;
  onClose(): void;
}

/** A pupil's last attempt. It follows them as they play on. */
export function AttemptDialog({ room, pupil, onClose }: Props): JSX.Element {
  const { attempt: words, games, done } = useWords();
  const { answer: attempt, problem } = useAnswer(
    () => ask<Attempt | null>(room.secret, 'GET', `class/pupils/${pupil.id}/attempt`),
    [pupil.id, pupil.place?.at, pupil.place?.moves],
  );
  const mistake = attempt?.mistake ? mistakeWords(games, attempt.game, attempt.mistake) : undefined;
  return (
    <Dialog wide title={words.title(pupil.name)} onClose={onClose}>
      {problem}
      {attempt === null && <p>{words.none}</p>}
      {attempt && (
        <AttemptFigure attempt={attempt}>
          <h3>{mistake?.name ?? words.sound}</h3>
          <p class="note">
            {words.when(
              games[attempt.game].name,
              games[attempt.game].difficulties[attempt.difficulty].name,
              attempt.at,
            )}
          </p>
          {pupil.mistakesInARow > 1 && <p>{words.inARow(pupil.mistakesInARow)}</p>}
        </AttemptFigure>
      )}
      <div class="teach-row teach-end">
        <Button look="primary" onPress={onClose}>
          {done}
        </Button>
      </div>
    </Dialog>
  );
}
