import { readRoute } from './route.ts';
import { unsavedRuns } from './storage/runs.ts';
import { readSetting, writeSetting } from './storage/settings.ts';

/** Long enough that fetching the rest of the arcade never slows the first screen. */
const REGISTER_AFTER_MS = 1500;
/** A second failure this soon is not cured by reloading, and goes to the crash screen. */
const RELOAD_GAP_MS = 15_000;
const HANDOVER_MS = 2000;

const missingFiles = new Set<unknown>();
let registration: ServiceWorkerRegistration | undefined;

/** Switches to a new version that has been fetched and is waiting. Says whether there was one. */
function takeUpdate(mayReload = (): boolean => true): boolean {
  if (!registration?.waiting || !navigator.serviceWorker.controller) return false;
  navigator.serviceWorker.addEventListener('controllerchange', () => mayReload() && location.reload(), { once: true });
  registration.waiting.postMessage({ type: 'SKIP_WAITING' });
  return true;
}

/** The home page is the quiet moment: nothing is in play, and nothing has been typed. */
function isQuiet(): boolean {
  return readRoute().name === '' && unsavedRuns.size === 0 && !document.querySelector('dialog[open]');
}

/** Awaited before a page loads, as the old worker cannot hand over while it is serving files. */
export async function updateIfQuiet(): Promise<void> {
  if (!isQuiet()) return;
  if (takeUpdate(isQuiet)) await new Promise((resolve) => setTimeout(resolve, HANDOVER_MS));
  else registration?.update().catch(() => {});
}

/**
 * A file that the player is waiting for is gone, so a new version has been deployed. The run is saved: load that
 * version. Any other error is thrown on.
 */
export function reloadIfFileIsGone(error: unknown): Promise<never> {
  if (!missingFiles.has(error) || !reload()) throw error;
  return new Promise(() => {});
}

function reload(): boolean {
  const recently = Date.now() - Number(readSetting('reloaded')) < RELOAD_GAP_MS;
  if (recently || unsavedRuns.size > 0 || !navigator.onLine) return false;
  writeSetting('reloaded', Date.now());
  // Without storage the note is not kept, and reloading might never end.
  if (readSetting('reloaded') === undefined) return false;
  if (!takeUpdate()) location.reload();
  return true;
}

async function register(): Promise<void> {
  try {
    registration = await navigator.serviceWorker.register('./sw.js');
    await updateIfQuiet();
  } catch {
    // Plain http:// and some private windows have no service worker.
    import('./fetch-ahead.ts').then(({ fetchAhead }) => fetchAhead(), console.error);
  }
}

export function workOffline(): void {
  addEventListener('vite:preloadError', ({ payload }) => missingFiles.add(payload));
  if (import.meta.env.PROD) addEventListener('load', () => setTimeout(register, REGISTER_AFTER_MS));
}
