import './fields.css';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { MAX_NAME_LENGTH } from '../../../../classroom/limits.ts';
import { copyField } from '../../../platform/links.ts';
import { useWords } from '../context.ts';
import { Button } from './buttons.tsx';

export function Form({ onSubmit, children }: { onSubmit(): void; children: ComponentChildren }): JSX.Element {
  function submit(event: Event): void {
    event.preventDefault();
    onSubmit();
  }
  return (
    <form class="teach-stack" onSubmit={submit}>
      {children}
    </form>
  );
}

interface FieldProps {
  label: string;
  value: string;
  optional?: boolean;
  secret?: boolean;
  first?: boolean;
  onInput(value: string): void;
  /** A button beside the field. */
  children?: ComponentChildren;
}

export function Field({ label, value, optional, secret, first, onInput, children }: FieldProps): JSX.Element {
  const id = useId();
  return (
    <div class="teach-field">
      <label for={id}>{label}</label>
      <input
        id={id}
        {...(secret ? { type: 'password' } : { type: 'text', maxLength: MAX_NAME_LENGTH })}
        value={value}
        required={!optional}
        pattern={optional ? undefined : '.*\\S.*'}
        autocomplete="off"
        data-autofocus={first}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
      {children}
    </div>
  );
}

interface CheckProps {
  checked: boolean;
  onChange(checked: boolean): void;
  children: ComponentChildren;
}

export function Check({ checked, onChange, children }: CheckProps): JSX.Element {
  return (
    <label class="teach-check" data-repeatable>
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      {children}
    </label>
  );
}

interface SelectProps<Value> {
  label: ComponentChildren;
  choices: readonly { value: Value; name: string }[];
  value: Value;
  onChange(value: Value): void;
}

export function Select<Value>({ label, choices, value, onChange }: SelectProps<Value>): JSX.Element {
  const id = useId();
  const pick = (index: number): void => {
    const choice = choices[index];
    if (choice) onChange(choice.value);
  };
  return (
    <div class="teach-select">
      <label for={id}>{label}</label>
      <select id={id} value={String(value)} onChange={(event) => pick(event.currentTarget.selectedIndex)}>
        {choices.map((choice) => (
          <option key={String(choice.value)} value={String(choice.value)}>
            {choice.name}
          </option>
        ))}
      </select>
    </div>
  );
}

export function LinkField({ label, link }: { label: string; link: string }): JSX.Element {
  const words = useWords();
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  async function copy(): Promise<void> {
    if (input.current && (await copyField(input.current))) setCopied(link);
  }
  return (
    <div class="teach-field">
      <label for={id}>{label}</label>
      <input ref={input} id={id} type="text" readOnly value={link} onFocus={() => input.current?.select()} />
      <Button onPress={copy}>
        <span aria-live="polite">{copied === link ? words.copied : words.copy}</span>
      </Button>
    </div>
  );
}

/** A checkbox that looks like a key, for a fieldset of class `segments`. */
export function Toggle({ checked, onChange, children }: CheckProps): JSX.Element {
  return (
    <label class="choice" data-repeatable>
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      {children}
    </label>
  );
}
