import { createHash, randomInt } from 'node:crypto';
import { CODE_CHARACTERS, CODE_LENGTH } from '../../classroom/codes.ts';
import { freshId } from '../../engine/id.ts';

/** Three letters in a row can stand for a word even without vowels, and some numbers make a class giggle. */
const SUGGESTIVE = /[A-Z]{3}|666|69|88/;

/** For a card or a class. */
export function freshCode(): string {
  for (;;) {
    const code = Array.from({ length: CODE_LENGTH }, () => CODE_CHARACTERS[randomInt(CODE_CHARACTERS.length)]).join('');
    if (!SUGGESTIVE.test(code)) return code;
  }
}

/** For staff or a teacher: 160 random bits, which is why a fast hash is enough to store it. */
export function freshKey(): string {
  return freshId() + freshId();
}

export function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('base64url');
}
