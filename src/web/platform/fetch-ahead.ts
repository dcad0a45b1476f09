async function fetchAll(): Promise<void> {
  const list = await (await fetch('sw.js')).text();
  for (const file of new Set(list.match(/assets\/[\w.-]+/g))) await (await fetch(file, { priority: 'low' })).blob();
}

/**
 * With no service worker, a player whose network drops could not finish a game or open another. This puts the files
 * that the worker would have kept in the browser's own cache.
 */
export function fetchAhead(): void {
  fetchAll().catch(() => addEventListener('online', fetchAhead, { once: true }));
}
