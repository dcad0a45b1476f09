import type { GameId } from '../games/rules.ts';
import { OTHER } from '../play/puzzles/skill.ts';
import type { CommonMistake, GameWork } from './answers.ts';
import type { Bookmark, Tallies, Tally } from './work.ts';

const MISTAKES_A_REPORT = 3;

export interface RankedMistake extends Omit<CommonMistake, 'example'> {
  example: Bookmark;
}

function workOf({ runs, attempts, hints, levels, skillSum, skillCount, mistakes }: Tally): GameWork {
  const counts = Object.entries(mistakes).map(([mistake, { count }]) => [mistake, count]);
  const skill = skillCount > 0 ? skillSum / skillCount : null;
  return { runs, attempts, mistakes: Object.fromEntries(counts), skill, measured: skillCount, hints, levels };
}

export function gamesOf(tallies: Tallies): Partial<Record<GameId, GameWork>> {
  return Object.fromEntries(Object.entries(tallies).map(([game, tally]) => [game, workOf(tally)]));
}

/** The commonest mistakes that have a name; a tie goes to the one that more pupils made. Whoever made it most gives the example. */
export function commonestMistakes(pupils: readonly { id: string; tallies: Tallies }[]): RankedMistake[] {
  const made = pupils
    .flatMap(({ id, tallies }) =>
      (Object.entries(tallies) as [GameId, Tally][]).flatMap(([game, tally]) =>
        Object.entries(tally.mistakes).map(([mistake, { count, last }]) => ({ id, game, mistake, count, last })),
      ),
    )
    .filter(({ mistake }) => mistake !== OTHER);
  const ranked = new Map<string, RankedMistake>();
  for (const { id, game, mistake, count, last } of made.sort((a, b) => b.count - a.count)) {
    const key = `${game} ${mistake}`;
    const entry = ranked.get(key) ?? { game, mistake, count: 0, pupils: [], example: last };
    entry.count += count;
    entry.pupils.push({ id, count });
    ranked.set(key, entry);
  }
  return [...ranked.values()]
    .sort((a, b) => b.count - a.count || b.pupils.length - a.pupils.length)
    .slice(0, MISTAKES_A_REPORT);
}
