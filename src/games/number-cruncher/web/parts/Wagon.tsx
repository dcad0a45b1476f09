import './wagon.css';
import type { ComponentChildren, JSX } from 'preact';
import { Icon } from '../../../../web/ui/Icon.tsx';
import type { Guess } from '../../rules/types.ts';
import type { CruncherWords } from '../../words/choices.ts';
import { Cog } from '../art/Cog.tsx';

interface Props {
  words: Pick<CruncherWords, 'answers' | 'number' | 'paidBySpare'>;
  guess: Guess;
  /** The bank paid for it. */
  onSpare?: boolean;
  latest?: boolean;
}

export function Wagon({ words, guess: { value, answer }, onSpare, latest }: Props): JSX.Element {
  const [verdict, advice] = words.answers[answer];
  const label = words.number(value);
  return (
    <li class={`nc-wagon ${answer}${latest ? ' latest' : ''}`} style={{ '--letters': label.length }}>
      <Icon name={answer === 'correct' ? 'check' : 'cross'} />
      <b>{label}</b> {answer !== 'correct' && <Icon name={answer === 'too-low' ? 'up' : 'down'} />}
      <small>
        <span>{verdict}</span> <span>{advice}</span>
      </small>
      {onSpare && (
        <>
          <Cog /> <span class="sr-only">{words.paidBySpare}</span>
        </>
      )}
    </li>
  );
}

interface EmptyProps {
  /** The next guess goes on it. */
  next: boolean;
  /** What is being typed. */
  load: string;
  children?: ComponentChildren;
}

/** A try that has not been used. The guess field's description counts them for a screen reader. */
export function EmptyWagon({ next, load, children }: EmptyProps): JSX.Element {
  return (
    <li class={next ? 'nc-wagon empty next' : 'nc-wagon empty'} aria-hidden="true">
      {next && ((!load && children) || <b style={{ '--letters': load.length || 1 }}>{load || '?'}</b>)}
    </li>
  );
}
