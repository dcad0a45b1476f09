import './opening.css';
import type { JSX } from 'preact';
import type { CruncherWords } from '../../words/choices.ts';
import { crate } from '../art/Crate.tsx';
import { times } from '../art/paper.tsx';
import { Robot } from '../art/Robot.tsx';
import { Wagon } from '../parts/Wagon.tsx';
import { Cover } from './Cover.tsx';

const EXAMPLE = [
  { value: 5, answer: 'too-low' },
  { value: 8, answer: 'too-high' },
  { value: 7, answer: 'correct' },
] as const;

/** Each biscuit's fate, and the guess that decides it. */
function fateOf(value: number): { fate: string; turn?: number } {
  if (value === 7) return { fate: 'secret', turn: 2 };
  if (value === 6) return { fate: 'left' };
  return { fate: 'eaten', turn: value < 7 ? 0 : 1 };
}

/** One track is played: each wagon rolls in, and the robot eats the biscuits that it rules out. */
export function Opening({ words }: { words: CruncherWords }): JSX.Element {
  const train = (
    <ol class="nc-parked" aria-hidden="true">
      {EXAMPLE.map((guess) => (
        <Wagon key={guess.value} words={words} guess={guess} />
      ))}
      <li class="nc-cargo">{crate}</li>
    </ol>
  );
  return (
    <Cover train={train}>
      <Robot mood="ready" holding="?" />
      <div class="nc-story-biscuits" aria-hidden="true">
        {times(10, (index) => {
          const { fate, turn } = fateOf(index + 1);
          return <i class={fate} data-number={index + 1} style={{ '--place': index, '--turn': turn }} />;
        })}
      </div>
    </Cover>
  );
}
