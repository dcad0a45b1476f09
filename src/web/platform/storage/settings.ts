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

/** Each player has one draft for each game, so drafts never pile up. */
export const draftName = (player: string, game: string): string => `draft:${player}:${game}`;

/** A run's unsubmitted work. */
export function draftOf({ id, player, run }: RunRecord): { read(): unknown; write(value: unknown): void } {
  const name = draftName(player, run.game);
  return {
    read() {
      const stored = readSetting(name);
      return Array.isArray(stored) && stored[0] === id ? stored[1] : undefined;
    },
    write: (value) => writeSetting(name, [id, value]),
  };
}
