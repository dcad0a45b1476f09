import { computed, effect, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { locale } from './language.ts';
import { currentPlayer } from './storage/players.ts';
import { readSetting, writeSetting } from './storage/settings.ts';
import { bestVoice } from './voices.ts';

const speech: SpeechSynthesis | undefined = globalThis.speechSynthesis;
const voices = signal(speech?.getVoices() ?? []);
speech?.addEventListener?.('voiceschanged', () => {
  voices.value = speech.getVoices();
});

export const voice: ReadonlySignal<SpeechSynthesisVoice | undefined> = computed(() =>
  bestVoice(voices.value, locale.value),
);

export function say(line: string): void {
  const utterance = new SpeechSynthesisUtterance(line);
  speech?.speak(Object.assign(utterance, { voice: voice.peek(), lang: locale.peek(), rate: 0.9 }));
}

export function hush(): void {
  speech?.cancel();
}

/** Whether the current player is being read to. */
export const readingOn: Signal<boolean> = signal(false);

let listener: string | undefined;

export function setReading(on: boolean): void {
  readingOn.value = on;
  if (listener) writeSetting(`read-aloud:${listener}`, on || undefined);
}

effect(() => {
  const id = currentPlayer.value?.id;
  if (id === listener) return;
  // Whoever switched it on before giving their initials keeps it.
  const isKept = !listener && readingOn.peek();
  listener = id;
  setReading(isKept || (!!id && readSetting(`read-aloud:${id}`) === true));
});
