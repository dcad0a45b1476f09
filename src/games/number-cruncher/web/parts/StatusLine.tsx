import './status-line.css';
import type { JSX } from 'preact';
import { Icon } from '../../../../web/ui/Icon.tsx';
import { Status } from '../../../../web/ui/Status.tsx';
import type { CruncherView } from '../../rules/types.ts';
import type { CruncherWords } from '../../words/choices.ts';
import { Cog } from '../art/Cog.tsx';

type Props = Pick<CruncherView, 'level' | 'max' | 'score' | 'bank'> & { words: CruncherWords };

export function StatusLine({ words, level, max, score, bank }: Props): JSX.Element {
  const { status, number } = words;
  return (
    <Status>
      <ul class="nc-status">
        <li>
          {status.level} <b>{number(level)}</b>
        </li>
        <li>
          <span class="sr-only">{status.range}</span> <b>{words.range({ low: 1, high: max })}</b>
        </li>
        <li>
          <Icon name="star" /> <span class="sr-only">{status.score}</span> <b>{number(score)}</b>
        </li>
        <li>
          <Cog /> <span class="sr-only">{status.spares}</span> <b>{number(bank)}</b>
        </li>
      </ul>
    </Status>
  );
}
