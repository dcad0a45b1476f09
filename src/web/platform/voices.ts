type Voice = Pick<SpeechSynthesisVoice, 'name' | 'voiceURI' | 'lang' | 'localService'>;

/** Apple's joke voices and its robotic ones, which its lists begin with. A name may be translated, but not a URI. */
const NOVELTY =
  /(?:^|\.)(?:eloquence|Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good ?News|Grand[mp]a|Hysterical|Jester|Junior|Kathy|(?:Pipe )?Organ|Princess|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

/** An ordinary voice if there is one, and of the player's region. It must be on the device: others send the words away. */
export function bestVoice<Each extends Voice>(voices: readonly Each[], locale: string): Each | undefined {
  const speaks = ({ lang }: Voice, tag: string): boolean => lang.replace('_', '-').startsWith(tag);
  const rank = (voice: Voice): number =>
    (NOVELTY.test(voice.name) || NOVELTY.test(voice.voiceURI) ? 2 : 0) + (speaks(voice, locale) ? 0 : 1);
  return voices
    .filter((voice) => voice.localService && speaks(voice, locale.slice(0, 2)))
    .sort((a, b) => rank(a) - rank(b))[0];
}
