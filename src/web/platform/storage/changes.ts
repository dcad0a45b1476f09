import type { Source } from '../../../play/store.ts';

const listeners = new Set<(source: Source) => void>();
const tabs = new BroadcastChannel('recess-arcade');

/** Tells of each change to the stored players and runs, and gives the way to stop. */
export function onChange(listener: (source: Source) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function changed(source: Source): void {
  for (const listener of listeners) listener(source);
}

export function tellOtherTabs(): void {
  tabs.postMessage('changed');
}

tabs.addEventListener('message', () => changed('tab'));
