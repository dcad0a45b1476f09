import { type Signal, signal } from '@preact/signals';
import * as v from 'valibot';
import { linksIn, MAX_LINKS, type Opened, openLink } from '../../../../classroom/hand-in/pile.ts';
import { gameIds } from '../../../../games/index.ts';
import { loadGame } from '../../../../games/screens.ts';
import { readSetting, writeSetting } from '../../../platform/storage/settings.ts';

const stored = (otherwise: string[]): string[] =>
  v.parse(v.fallback(v.array(v.string()), otherwise), readSetting('homework'));

/** The links that she has pasted. They outlast the tab, since a link that she opens from her mail gets a new one. */
export const links: Signal<string[]> = signal(stored([]));

addEventListener('storage', ({ key }) => {
  if (key === null || key.endsWith(':homework')) links.value = stored([]);
});

/** Adds the links in a text, or says why none was added. */
export function addLinks(text: string): 'none' | 'too-many' | undefined {
  const found = linksIn(text);
  if (found.length === 0) return 'none';
  if (links.peek().length + found.length > MAX_LINKS) return 'too-many';
  links.value = [...links.peek(), ...found];
  writeSetting('homework', links.peek());
}

export function clearLinks(): void {
  links.value = [];
  writeSetting('homework', undefined);
}

/** Replays each link by the rules of its game. */
export async function openLinks(routes: readonly string[]): Promise<Opened[]> {
  const games = (await Promise.all(gameIds.map(loadGame))).map(({ screens }) => screens.game);
  return routes.map((route) => openLink(games, route));
}
