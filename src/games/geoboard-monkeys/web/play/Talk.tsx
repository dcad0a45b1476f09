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
}

/** The one card beside the board: a hint, a verdict, or how the building is going. */
export function Talk({ view, words, steps, result, round, told }: TalkProps): JSX.Element {
  const { screen } = words;
  const { goal, hands, hint } = round;
  const { monkeys, note } = hands;
  const hinted = hint.step;
  // The board acts a property out, so one sentence says it.
  const shown = hinted?.type === 'property' && monkeys.length >= 3 && words.explain(hinted.judgement, view).gist;

  if (hinted && !note) {
    return (
      <Card key="hint" look="gm-hint">
        <p>
          <Icon name="hint" /> <b>{shown || words.hint(hinted, view)}</b>
        </p>
        {hint.hasMore && <p class="note">{screen.moreHint}</p>}
      </Card>
    );
  }
  if (told) {
    const stars = told.prize ? (wonRounds(steps).at(-1)?.stars ?? 0) : 0;
    const lostBecause = result?.outcome === 'lost' ? words.ending(result).lines[0] : undefined;
    return <Verdict attempt={told} stars={stars} note={lostBecause ?? note} words={words} />;
  }
  const start = goal.pinned.length > 0 ? screen.pinnedCorners : screen.onePerCorner;
  return (
    <Card key="progress" look="gm-aside">
      {note ? (
        <p class="gm-note">{note}</p>
      ) : (
        <p>
          {hands.canClear ? screen.board.placedCount(monkeys.length) : start} <b>{areaSoFar(monkeys, goal, words)}</b>
        </p>
      )}
    </Card>
  );
}
