// Whether this device can be trusted with work that is stored nowhere else.
import type { Saves } from '../../../players/backup.ts';
import { runsOf } from './runs.ts';
import { readSetting, writeSetting } from './settings.ts';

/** Safari, and every other browser on an iPad or an iPhone. */
const isWebKit = /AppleWebKit/.test(navigator.userAgent) && !/Chrom/.test(navigator.userAgent);

export const canInstall: boolean = isWebKit || isSecureContext;

/** WebKit clears a site that is not installed, whatever it has promised. Plain http cannot ask. */
async function isKept(): Promise<boolean> {
  if (isWebKit) return matchMedia('(display-mode: standalone)').matches;
  return (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
}

/** Remembers how far a backup file reaches. */
export function noteBackup({ runs }: Saves): void {
  writeSetting(
    'backed-up',
    runs.reduce((latest, { updatedAt }) => Math.max(latest, updatedAt), 0),
  );
}

/** Whether nobody has been told yet that one of these players has work that the browser may clear. */
export async function shouldOfferBackup(players: readonly string[]): Promise<boolean> {
  if (readSetting('offered-backup') || (await isKept())) return false;
  const backedUp = Number(readSetting('backed-up')) || 0;
  const runs = (await Promise.all(players.map(runsOf))).flat();
  return runs.some(({ run, updatedAt }) => run.moves.length > 0 && updatedAt > backedUp);
}

export function noteOffer(): void {
  writeSetting('offered-backup', true);
}
