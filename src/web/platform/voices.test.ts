import { expect, test } from 'vitest';
import { bestVoice } from './voices.ts';

const voice = (name, lang, voiceURI = name, localService = true) => ({ name, lang, voiceURI, localService });
const albert = voice('Albert', 'en-US');
const bubbles = voice('Burbujas', 'en-US', 'com.apple.speech.synthesis.voice.Bubbles');
const daniel = voice('Daniel', 'en-GB');

test.each([
  ['en-US', [albert, bubbles, daniel, voice('Samantha', 'en-US')], 'Samantha'],
  ['en-US', [albert, bubbles, daniel], 'Daniel'],
  ['en-US', [voice('Google US English', 'en-US', '', false), albert], 'Albert'],
  [
    'es-MX',
    [voice('Eddy (Spanish (Mexico))', 'es-MX'), voice('Mónica', 'es-ES'), voice('Paulina', 'es_MX')],
    'Paulina',
  ],
  ['es-MX', [daniel], undefined],
])('the voice for %s, case %#', (locale, voices, name) => {
  expect(bestVoice(voices, locale)?.name).toBe(name);
});
