import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { type Animal, animals } from '../../players/player.ts';
import { shellWords } from '../platform/language.ts';
import { AnimalFace } from './AnimalFace.tsx';

export function AnimalPicker({ value, onChange }: { value: Animal; onChange(animal: Animal): void }): JSX.Element {
  const words = shellWords();
  const group = useId();
  return (
    <fieldset class="animal-picker" aria-label={words.initials.animal}>
      {animals.map((animal) => (
        <label key={animal} class="choice">
          <input
            type="radio"
            name={group}
            aria-label={words.animals[animal]}
            checked={animal === value}
            onChange={() => onChange(animal)}
          />
          <AnimalFace animal={animal} />
        </label>
      ))}
    </fieldset>
  );
}
