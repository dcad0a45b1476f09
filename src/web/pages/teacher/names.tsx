import { type Signal, signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { PupilEntry } from '../../../classroom/answers.ts';
import { locale } from '../../platform/language.ts';
import { readSetting, writeSetting } from '../../platform/storage/settings.ts';
import { useWords } from './context.ts';
import { Check } from './parts/fields.tsx';

/** Remembered, so that a reload in front of the class shows no name. */
export const namesHidden: Signal<boolean> = signal(readSetting('hide-names') === true);

export function HideNames(): JSX.Element {
  function hide(hidden: boolean): void {
    namesHidden.value = hidden;
    writeSetting('hide-names', hidden || undefined);
  }
  return (
    <Check checked={namesHidden.value} onChange={hide}>
      {useWords().hideNames}
    </Check>
  );
}

export function byName<Pupil extends { name: string }>(pupils: readonly Pupil[]): Pupil[] {
  const { compare } = new Intl.Collator(locale.value, { numeric: true });
  return [...pupils].sort((a, b) => compare(a.name, b.name));
}

/** Pupils as a projector may show them. Hidden, they are numbered in the order of their random ids, which tells nothing. */
export function asShown<Pupil extends PupilEntry>(
  pupils: readonly Pupil[],
  numbered: (place: number) => string,
): Pupil[] {
  if (!namesHidden.value) return byName(pupils);
  return [...pupils]
    .sort((a, b) => (a.id < b.id ? -1 : 1))
    .map((pupil, index) => ({ ...pupil, name: numbered(index + 1), schoolId: '' }));
}
