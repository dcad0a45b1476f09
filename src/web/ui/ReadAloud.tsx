import type { JSX } from 'preact';
import { shellWords } from '../platform/language.ts';
import { readingOn, setReading, voice } from '../platform/speech.ts';
import { Icon } from './Icon.tsx';

/** The switch for being read to. */
export function ReadAloud(): JSX.Element | null {
  if (!voice.value) return null;
  return (
    <button
      type="button"
      class="round read-aloud"
      aria-label={shellWords().bar.readAloud}
      aria-pressed={readingOn.value}
      onClick={() => setReading(!readingOn.value)}
    >
      <Icon name="speech" />
    </button>
  );
}
