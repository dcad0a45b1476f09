import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { shellText } from '../../text/catalogues.ts';
import type { ShellWords } from '../../text/en/shell.ts';
import { isLanguage, type Language, loadWords, pickLocale, type Translated } from '../../text/index.ts';
import { readSetting, writeSetting } from './storage/settings.ts';

const stored = readSetting('language');
const chosen = signal(isLanguage(stored) ? stored : undefined);
const shell = signal<ShellWords>();

export const locale: ReadonlySignal<string> = computed(() => pickLocale(navigator.languages, chosen.value));

export function chooseLanguage(language: Language): void {
  chosen.value = language;
  writeSetting('language', language);
}

export function loadCatalogue<Words>(text: Translated<Words>): Promise<Words> {
  return loadWords(locale.peek(), text);
}

export async function loadShellWords(): Promise<void> {
  shell.value = await loadCatalogue(shellText);
  document.documentElement.lang = locale.peek();
}

export function hasShellWords(): boolean {
  return shell.value !== undefined;
}

/** The words that every page shares. They are loaded before any page is shown. */
export function shellWords(): ShellWords {
  if (!shell.value) throw new Error('The shell’s words have not been loaded');
  return shell.value;
}
