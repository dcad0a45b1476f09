// Node and every browser have this, on plain http:// too, where `randomUUID` is withheld.
declare const crypto: { getRandomValues(bytes: Uint8Array): Uint8Array };

/** No vowels, so it spells nothing. 32 of them, so a byte picks one evenly. */
const CHARACTERS = '0123456789bcdfghjklmnpqrstvwxyz_';

/** A new seed or record id: the only unseeded randomness in the pure layers. */
export function freshId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => CHARACTERS[byte % 32]).join('');
}
