import { freshId } from '../../../../engine/id.ts';
import { gameIds } from '../../../../games/index.ts';
import { loadGame } from '../../../../games/screens.ts';
import { readRoute } from '../../../platform/route.ts';
import type { LoadedGame } from '../../../ui/screens.ts';
import { type GameLink, readLink, readSetLink } from '../../game/link.ts';

export interface Addressed extends LoadedGame {
  seed: string;
  options: GameLink['options'];
}

/** Changes one part of the address, and does not open it afresh. */
export function noteInAddress(name: string, value: string): void {
  const { query } = readRoute();
  query.set(name, value);
  history.replaceState(null, '', `${location.hash.split('?')[0]}?${query}`);
}

/** Short, since it is printed on a worksheet. */
export const freshSeed = (): string => freshId().slice(0, 6);

/** The game that the address asks for, or what is wrong with it. A seed is added to it, so that a reload is the same. */
export async function loadAddressed(id: string | undefined): Promise<Addressed | { problem: string }> {
  const { query } = readRoute();
  const known = gameIds.find((game) => game === id);
  if (!known) return { problem: gameIds.join(', ') };
  const { screens, words } = await loadGame(known);
  const link = screens.trail
    ? readSetLink(query, screens.trail.game)
    : readLink(query, screens.game, screens.menus?.(words) ?? []);
  if ('problem' in link) return link;
  if (link.broken) return { problem: String(query).slice(0, 200) };
  const seed = link.seed ?? freshSeed();
  if (!link.seed && readRoute().rest.endsWith(known)) noteInAddress('seed', seed);
  return { screens, words, seed, options: link.options };
}
