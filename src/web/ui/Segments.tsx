import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';

interface Props<Value> {
  label: string;
  showLabel?: boolean;
  choices: readonly { value: Value; name: ComponentChildren }[];
  value: Value;
  onChange(value: Value): void;
}

/** A row of radio buttons that look like keys. */
export function Segments<Value>({ label, showLabel, choices, value, onChange }: Props<Value>): JSX.Element {
  const group = useId();
  return (
    <fieldset class="segments" aria-label={label}>
      {showLabel && <legend>{label}</legend>}
      {choices.map((choice) => (
        <label key={String(choice.value)} class="choice">
          <input type="radio" name={group} checked={choice.value === value} onChange={() => onChange(choice.value)} />
          {choice.name}
        </label>
      ))}
    </fieldset>
  );
}
