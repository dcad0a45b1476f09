import { effect, type Signal, signal } from '@preact/signals';
import { readSetting, writeSetting } from './storage/settings.ts';

const system = matchMedia('(prefers-reduced-motion: reduce)');
const chosen = (): boolean => readSetting('still') === true || system.matches;

/** Whether nothing should move. A school may lock the system's setting, so the help dialog has a switch too. */
export const still: Signal<boolean> = signal(chosen());

system.addEventListener('change', () => {
  still.value = chosen();
});
effect(() => void document.documentElement.toggleAttribute('data-still', still.value));

export function chooseStill(value: boolean): void {
  still.value = value;
  writeSetting('still', value);
}
