import { type Signal, signal } from '@preact/signals';
import * as v from 'valibot';
import { linksIn, MAX_LINKS, MAX_PASTE, type Opened, openLink } from '../../../../classroom/hand-in/pile.ts';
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
export function addLinks(text: string): 'none' | 'too-many' | 'too-long' | undefined {
  if (text.length > MAX_PASTE) return 'too-long';
  const found = linksIn(text);
  if (found.length === 0) return 'none';
  if (links.peek().length + found.length > MAX_LINKS) return 'too-many';
  links.value = [...links.peek(), ...found];
  writeSetting('homework', links.peek());
}

export function clearLinks(): void {
  links.value = [];
  opened.clear();
  writeSetting('homework', undefined);
}

const opened = new Map<string, Opened>();

/** Replays each link by the rules of its game, once. */
export async function openLinks(routes: readonly string[]): Promise<Opened[]> {
  const games = (await Promise.all(gameIds.map(loadGame))).map(({ screens }) => screens.game);
  const all: Opened[] = [];
  let restedAt = performance.now();
  for (const route of routes) {
    const link = opened.get(route) ?? openLink(games, route);
    opened.set(route, link);
    all.push(link);
    // Hundreds of long links take seconds, in which she can still press Clear.
    if (performance.now() - restedAt < 50) continue;
    await new Promise((done) => setTimeout(done));
    restedAt = performance.now();
  }
  return all;
}
