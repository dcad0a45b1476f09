import './endings.css';
import type { JSX } from 'preact';
import type { Ending } from '../../../play/puzzles/set.ts';
import { MOST_STARS } from '../../../play/puzzles/stars.ts';
import type { TrailWords } from '../../../text/trail-words.ts';
import { Icon } from '../Icon.tsx';

const ICONS = { alone: 'star', helped: 'check', missed: 'undo' } as const;

interface Props {
  endings: readonly Ending[];
  count: number;
  /** The number of the puzzle on show. */
  now?: number;
  label: string;
}

/** A bead for each puzzle of a set, which shows how it ended. */
export function Endings({ endings, count, now, label }: Props): JSX.Element {
  return (
    <span class="set-beads" role="img" aria-label={label}>
      {Array.from({ length: count }, (_, index) => {
        const ending = endings[index];
        return (
          <span key={index} class={ending ?? (index + 1 === now ? 'now' : undefined)}>
            {ending && <Icon name={ICONS[ending]} />}
          </span>
        );
      })}
    </span>
  );
}

export function Stars({ count, words }: { count: number; words: Pick<TrailWords, 'set'> }): JSX.Element {
  return (
    <span class="set-stars" role="img" aria-label={words.set.stars(count)}>
      {Array.from({ length: MOST_STARS }, (_, index) => (
        <span key={index} class={index < count ? 'earned' : undefined}>
          <Icon name="star" />
        </span>
      ))}
    </span>
  );
}
