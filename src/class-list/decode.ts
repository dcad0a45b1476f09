// Node and every browser have this.
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

/** Bytes 128 to 159 of Windows-1252. Node 20's decoder reads them as Latin-1's control codes. */
const WINDOWS_EXTRAS = '€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ';

export function startsWith(bytes: Uint8Array, signature: readonly number[]): boolean {
  return signature.every((byte, index) => bytes[index] === byte);
}

/** Without a byte-order mark, UTF-16 shows as a zero in every other byte. */
function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (startsWith(bytes, [0xff, 0xfe])) return 'utf-16le';
  if (startsWith(bytes, [0xfe, 0xff])) return 'utf-16be';
  const sample = bytes.subarray(0, 400);
  const zeros = (parity: number): number => sample.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  if (zeros(1) > sample.length / 4) return 'utf-16le';
  return zeros(0) > sample.length / 4 ? 'utf-16be' : undefined;
}

/** Counts what names do not hold: symbols, and an accented capital after a small letter. */
function oddness(text: string): number {
  return (
    text.match(/[^\p{ASCII}\p{L}\p{Z}‘’“”•–—°€£]|\p{Ll}(?!\p{ASCII})\p{Lu}|\p{L}[•–—]\p{Ll}|‘(?!\p{L})/gu)?.length ?? 0
  );
}

/** Excel saves "CSV" in the system's old encoding, and does not say which. */
function decodeLegacy(bytes: Uint8Array): string {
  const windows = new TextDecoder('windows-1252')
    .decode(bytes)
    .replace(/[\x80-\x9f]/g, (code) => WINDOWS_EXTRAS.charAt(code.charCodeAt(0) - 0x80));
  const mac = new TextDecoder('macintosh').decode(bytes);
  return oddness(mac) < oddness(windows) ? mac : windows;
}

export function decodeText(bytes: Uint8Array): string {
  const utf16 = utf16Order(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return decodeLegacy(bytes);
  }
}
