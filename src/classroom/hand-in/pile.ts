// A class's hand-in links, from pasted text to replayed runs.
import type { Game } from '../../engine/game.ts';
import { tryOpenRun } from '../../engine/open.ts';
import type { Session } from '../../engine/session.ts';
import type { GameId } from '../../games/rules.ts';
import type { Task } from '../requests.ts';
import { END, initialsIn, type LinkFault, MAX_LINK_LENGTH, readHandIn, START } from './link.ts';

export const MAX_LINKS: number = 500;
/** Characters in one paste. */
export const MAX_PASTE: number = 5_000_000;

/** What mail and chat put into a long line: breaks, quote marks, a soft break's `=`, and signs that are not seen. */
const PUT_IN = /=\r?\n|<br\s*\/?>|<wbr>|&gt;|%(?:20|0[AD]|3E)|[\s>|\p{Cf}]/giu;
/** A link that passes through a mail filter is encoded again by each one. */
const ENCODED = /%(?:25){0,3}(23|2D|2F)/gi;

const isOther = (route: string): boolean => route !== END && !route.startsWith(START) && !START.startsWith(route);

/** A link that has lost its start is given as `END` alone. */
function linkIn(piece: string): string | undefined {
  if (!piece.startsWith('#/')) return /^(?=.*\d)[a-zA-Z\d]{30}-end$/.test(piece.slice(-34)) ? END : undefined;
  if (piece.startsWith(START) && piece.endsWith(END)) return piece.slice(0, MAX_LINK_LENGTH + 1);
  // Only its start is kept, since whatever was written after it is no part of it.
  const [start = ''] = piece.slice(0, 400).match(/^#\/hand-in\/[^/]*\/|^#\/[a-z-]{0,8}/) ?? [];
  const isEndless =
    piece.length > MAX_LINK_LENGTH && /^[a-zA-Z\d]+$/.test(piece.slice(start.length, MAX_LINK_LENGTH + 1));
  return isEndless ? piece.slice(0, MAX_LINK_LENGTH + 1) : start;
}

/** The arcade's links in a text, from their `#` on. It stops at one more than `MAX_LINKS`. */
export function linksIn(text: string): string[] {
  const pieces = text
    .replace(PUT_IN, '')
    .replace(ENCODED, (_, code) => decodeURIComponent(`%${code}`))
    // One filter writes a star for the `#`.
    .replaceAll('*/hand-in/', START)
    .replaceAll('#/', '\n#/')
    .replaceAll(END, `${END}\n`)
    .split('\n');
  const links: string[] = [];
  let hasOther = false;
  for (const piece of pieces) {
    const link = linkIn(piece);
    // Every reply may quote the link that she sent, which is worth one mention.
    if (link === undefined || (hasOther && isOther(link))) continue;
    hasOther ||= isOther(link);
    if (links.push(link) > MAX_LINKS) break;
  }
  return links;
}

/** A run that has been replayed to its end. */
export interface Work {
  id: string;
  initials: string;
  task: Task;
  session: Session;
}

export type Fault = LinkFault | 'not-hand-in' | 'repeated' | 'other-task';
export type Opened = Work | { initials: string; fault: Fault };

export function openLink(games: readonly Game[], route: string): Opened {
  const initials = initialsIn(route);
  if (!route.startsWith(START)) {
    return { initials, fault: isOther(route) ? 'not-hand-in' : 'cut-off' };
  }
  const read = readHandIn(route);
  if ('fault' in read) return { initials, ...read };
  const { id, run, chosenSeed } = read;
  const game = games.find((each) => each.id === run.game);
  if (!game || run.rules > game.rules) return { initials, fault: 'newer' };
  const session = tryOpenRun(game, run);
  if (!session?.result) return { initials, fault: 'changed' };
  const task = { game: game.id as GameId, options: { ...session.options }, seed: chosenSeed ? run.seed : null };
  return { id, initials, task, session };
}

export interface Pile {
  /** The tasks that links were handed in for, the commonest first. */
  tasks: { key: string; task: Task; count: number }[];
  /** The key of the one that is read. */
  chosen: string | undefined;
  work: Work[];
  /** `place` counts the links from 1. */
  skipped: { place: number; initials: string; fault: Fault }[];
}

const keyOf = ({ task }: Work): string => JSON.stringify(task);

/** Sorts out the work for the task with the key `wanted`, or else for the commonest. */
export function pileOf(links: readonly Opened[], wanted?: string): Pile {
  const tasks = new Map<string, Pile['tasks'][number]>();
  const seen = new Set<string>();
  const once = links.map((link): Opened => {
    if ('fault' in link) return link;
    if (seen.has(link.id)) return { initials: link.initials, fault: 'repeated' };
    seen.add(link.id);
    const key = keyOf(link);
    tasks.set(key, { key, task: link.task, count: (tasks.get(key)?.count ?? 0) + 1 });
    return link;
  });
  const commonest = [...tasks.values()].sort((a, b) => b.count - a.count);
  const chosen = (tasks.get(wanted ?? '') ?? commonest[0])?.key;
  const pile: Pile = { tasks: commonest, chosen, work: [], skipped: [] };
  for (const [index, link] of once.entries()) {
    if (!('fault' in link) && keyOf(link) === chosen) pile.work.push(link);
    else
      pile.skipped.push({
        place: index + 1,
        initials: link.initials,
        fault: 'fault' in link ? link.fault : 'other-task',
      });
  }
  return pile;
}
