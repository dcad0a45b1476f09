import type { RunRecord } from '../../../play/record.ts';
import type { Listener, Source } from '../../../play/store.ts';

const listeners = new Set<Listener>();
const tabs = new BroadcastChannel('recess-arcade');

/** Tells of each change to the stored players and runs, and gives the way to stop. */
export function onChange(listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function changed(source: Source, record?: RunRecord): void {
  for (const listener of listeners) listener(source, record);
}

export function tellOtherTabs(): void {
  tabs.postMessage('changed');
}

tabs.addEventListener('message', () => changed('tab'));
