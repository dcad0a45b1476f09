import type { JSX } from 'preact';
import { Icon } from '../../../ui/Icon.tsx';
import { type TrailEntry, useWords } from '../context.ts';
import type { Change, Spell } from './story.ts';

/** How many were right without help at first, and how many now. */
export function ChangeLine({ entry, change }: { entry: TrailEntry; change: Change }): JSX.Element {
  const words = useWords().skills;
  const { first, latest, trend } = change;
  const tell = ({ alone, puzzles, strengths }: Spell): string =>
    words.spell(
      alone,
      puzzles.length,
      strengths.map((strength) => entry.difficulties[strength].name),
    );
  return (
    <p class="teach-change">
      <span>
        <b>{words.atFirst}</b> {tell(first)}
      </span>{' '}
      {latest && (
        <span>
          <Icon name="right" /> <b>{words.now}</b> {tell(latest)}
        </span>
      )}{' '}
      {latest && trend && (
        <strong data-trend={trend}>{words.trends[trend](Math.abs(latest.alone - first.alone))}</strong>
      )}
    </p>
  );
}
