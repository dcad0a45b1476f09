import type { JSX } from 'preact';
import type { CruncherWords } from '../../words/choices.ts';
import { crate } from '../art/Crate.tsx';
import { Robot } from '../art/Robot.tsx';
import { Wagon } from '../parts/Wagon.tsx';
import { Cover } from './Cover.tsx';

const EXAMPLE = [
  { value: 5, answer: 'too-low' },
  { value: 8, answer: 'too-high' },
  { value: 7, answer: 'correct' },
] as const;

export function Opening({ words }: { words: CruncherWords }): JSX.Element {
  const train = (
    <ol class="nc-parked" aria-hidden="true">
      {EXAMPLE.map((guess) => (
        <Wagon key={guess.value} words={words} guess={guess} onSpare={false} />
      ))}
      <li class="nc-cargo">{crate}</li>
    </ol>
  );
  return (
    <Cover train={train}>
      <Robot mood="ready" holding="?" />
    </Cover>
  );
}
