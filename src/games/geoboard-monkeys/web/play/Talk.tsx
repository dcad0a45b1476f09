import type { JSX } from 'preact';
import { Icon } from '../../../../web/ui/Icon.tsx';
import { wonRounds } from '../../rules/album.ts';
import { Card } from '../board/Card.tsx';
import type { Attempt } from './attempt.ts';
import { areaSoFar, type Props, type Round } from './useRound.ts';
import { Verdict } from './Verdict.tsx';

interface TalkProps extends Props {
  round: Round;
  /** The attempt whose verdict may be told. */
  told: Attempt | undefined;
  /** No monkey has been placed in this game yet. */
  untouched: boolean;
}

/** The one card beside the board: a hint, a verdict, or how the building is going. */
export function Talk({ view, words, steps, result, round, told, untouched }: TalkProps): JSX.Element {
  const { screen } = words;
  const { goal, hands, hint } = round;
  const { monkeys, note } = hands;
  const hinted = hint.step;

  if (hinted && !note) {
    return (
      <Card key="hint" look="gm-hint">
        <p>
          <Icon name="hint" /> <b>{words.hint(hinted, view)}</b>
        </p>
        {hint.hasMore && <p class="note">{screen.moreHint}</p>}
      </Card>
    );
  }
  if (told) {
    const stars = told.prize ? (wonRounds(steps).at(-1)?.stars ?? 0) : 0;
    const lostBecause = result?.outcome === 'lost' ? words.ending(result).lines[0] : undefined;
    return <Verdict lostBecause={lostBecause} attempt={told} stars={stars} note={note} words={words} />;
  }
  const start = goal.pinned.length > 0 ? screen.pinnedCorners : screen.onePerCorner;
  return (
    <Card key="progress" look="gm-aside">
      {note ? (
        <p class="gm-note">{note}</p>
      ) : (
        <p>
          {hands.canClear ? screen.board.placedCount(monkeys.length) : untouched ? screen.board.howTo : start}{' '}
          <b>{areaSoFar(monkeys, goal, words)}</b>
        </p>
      )}
    </Card>
  );
}
