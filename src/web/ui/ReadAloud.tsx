import { computed, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { locale, shellWords } from '../platform/language.ts';
import { visit } from '../platform/route.ts';
import { topLayer } from './focus.ts';
import { Icon } from './Icon.tsx';

const speech: SpeechSynthesis | undefined = globalThis.speechSynthesis;
const voices = signal(speech?.getVoices() ?? []);
speech?.addEventListener?.('voiceschanged', () => {
  voices.value = speech.getVoices();
});
visit.subscribe((count) => count > 0 && speech?.cancel());

/** Only a voice on the device will do: the others send the words to a server. */
const voice = computed(() => {
  const local = voices.value.filter((each) => each.localService);
  const speaks = (tag: string) => local.find((each) => each.lang.replace('_', '-').startsWith(tag));
  return speaks(locale.value) ?? speaks(locale.value.slice(0, 2));
});

/** Reads whatever is marked `data-read`, or stops reading. */
function readAloud(): void {
  const wasSpeaking = speech?.speaking;
  speech?.cancel();
  if (wasSpeaking) return;
  const parts = [...topLayer().querySelectorAll<HTMLElement>('[data-read]')].filter(
    (part) => part.getClientRects().length > 0 && !part.parentElement?.closest('[data-read]'),
  );
  // biome-ignore lint/performance/useDomNodeTextContent: only what is shown is read, a line at a time
  for (const line of parts.flatMap((part) => part.innerText.split('\n')).filter((text) => text.trim())) {
    const utterance = new SpeechSynthesisUtterance(line);
    speech?.speak(Object.assign(utterance, { voice: voice.value, lang: locale.value, rate: 0.9 }));
  }
}

export function ReadAloud(): JSX.Element | null {
  if (!voice.value) return null;
  return (
    <button type="button" class="round" aria-label={shellWords().bar.readAloud} onClick={readAloud}>
      <Icon name="speech" />
    </button>
  );
}
