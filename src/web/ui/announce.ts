import { type Signal, signal } from '@preact/signals';

const KEPT = 4;
let count = 0;

export const announcements: Signal<readonly { id: number; text: string }[]> = signal([]);

/** Tells a screen reader what has just happened. The same words twice are said twice. */
export function announce(...sentences: (string | undefined | false)[]): void {
  const text = sentences.filter(Boolean).join(' ');
  announcements.value = [...announcements.peek(), { id: count++, text }].slice(-KEPT);
}
