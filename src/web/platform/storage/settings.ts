import type { RunRecord } from '../../../play/record.ts';

// Other apps may share this origin, so every key has our name in it.
const PREFIX = 'recess-arcade:';

/** Reads a small value that is needed before the first paint. It is unchecked, and undefined if it cannot be read. */
export function readSetting(name: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? '');
  } catch {
    return undefined;
  }
}

/** Undefined removes the setting. */
export function writeSetting(name: string, value: unknown): void {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    // The choice holds until the page closes. The database tells the player when storage fails.
  }
}

/** Removes every setting that has this player's id as a part of its name, as `draft:<player>:<game>` has. */
export function forgetSettingsOf(player: string): void {
  try {
    const names = Object.keys(localStorage).filter(
      (key) => key.startsWith(PREFIX) && `${key}:`.includes(`:${player}:`),
    );
    for (const name of names) localStorage.removeItem(name);
  } catch {
    // Storage is blocked, so it holds nothing.
  }
}

/** A run's unsubmitted work. Each player has one draft for each game, so drafts never pile up. */
export function draftOf({ id, player, run }: RunRecord): { read(): unknown; write(value: unknown): void } {
  const name = `draft:${player}:${run.game}`;
  return {
    read() {
      const stored = readSetting(name);
      return Array.isArray(stored) && stored[0] === id ? stored[1] : undefined;
    },
    // A run that is nobody's leaves nothing behind.
    write: (value) => void (player && writeSetting(name, [id, value])),
  };
}
