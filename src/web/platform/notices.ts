import { type Signal, signal } from '@preact/signals';
import type { ShellWords } from '../../text/en/shell.ts';

export type Notice = keyof ShellWords['notices'];

export const notices: Signal<readonly Notice[]> = signal([]);

/** Faults in storage come up with every move. Once the player has closed such a notice, it stays closed. */
const closed = new Set<Notice>();

export function notify(notice: Notice): void {
  if (!closed.has(notice) && !notices.peek().includes(notice)) notices.value = [...notices.peek(), notice];
}

export function dismiss(notice: Notice): void {
  if (notices.peek().includes(notice)) notices.value = notices.peek().filter((shown) => shown !== notice);
}

export function closeNotice(notice: Notice): void {
  if (notice === 'not-saving' || notice === 'unreadable') closed.add(notice);
  dismiss(notice);
}

/** A few words that stand in the title's place in the top bar, where they cover nothing. */
export const quietNote: Signal<string | undefined> = signal();
