/** The game on screen loads first. */
const WAIT_MS = 2000;

async function fetchAll(): Promise<void> {
  const list = await (await fetch('sw.js')).text();
  for (const file of new Set(list.match(/assets\/[\w.-]+/g))) await (await fetch(file, { priority: 'low' })).blob();
}

/**
 * Plain http:// has no service worker, so a pupil whose network drops could open no other page or game. This puts
 * the files that the worker would have kept in the browser's own cache, where they never go stale.
 */
export function fetchAhead(): void {
  if (!('serviceWorker' in navigator)) {
    setTimeout(() => fetchAll().catch(() => addEventListener('online', fetchAhead, { once: true })), WAIT_MS);
  }
}
