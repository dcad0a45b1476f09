import { TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { analyse } from 'chardet';

/**
 * A file's text. Names are too few words to tell one old code page from another: chardet's favourite would turn
 * Muñoz into Muńoz. So it is asked only for the Unicode ones, and the rest is what Excel saves in the West.
 */
export function decodeText(bytes: Uint8Array): string {
  const unicode = analyse(bytes.subarray(0, 200_000)).find(({ name }) => /^UTF-(?:8|16)/.test(name));
  return new TextDecoder(unicode?.name ?? 'windows-1252').decode(bytes);
}
