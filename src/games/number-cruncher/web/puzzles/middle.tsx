import type { SkillScreen } from '../../../../web/ui/puzzles/parts.ts';
import type { MiddlePuzzle } from '../../puzzles/middle.ts';
import type { NumberWords } from '../../words/puzzles/trail.ts';

export const screen: SkillScreen<MiddlePuzzle, number, NumberWords> = {
  Board: ({ puzzle, draft, setDraft, shown }) => (
    <p class="card">
      <span id="ends">
        {puzzle.low} {puzzle.high}
      </span>{' '}
      <input
        data-autofocus
        aria-label="n"
        value={draft ?? ''}
        onInput={(event) => setDraft(Number(event.currentTarget.value))}
      />{' '}
      {shown?.answer}
    </p>
  ),
  Figure: () => <svg aria-hidden="true" />,
  show: () => ({ ms: 300 }),
};
