import * as v from 'valibot';
import { check } from '../../../engine/check.ts';
import { difficulties, type Game } from '../../../engine/game.ts';
import { isSeed, MAX_SEED_LENGTH } from '../../../engine/saved.ts';
import type { SetGame } from '../../../play/puzzles/set.ts';
import type { Wanted } from '../../../play/slots.ts';
import type { OptionMenu } from '../../ui/screens.ts';

/** What a game's address asks for. */
export interface GameLink extends Wanted {
  /** Whether something that it asked for could not be read. */
  broken: boolean;
}

export function readLink(query: URLSearchParams, game: Game, menus: readonly OptionMenu[]): GameLink {
  const link: GameLink = { options: {}, broken: false };
  const seed = query.get('seed');
  if (seed && isSeed(seed)) link.seed = seed;
  else if (seed) link.broken = true;
  const known = [
    { option: 'difficulty', values: difficulties },
    ...menus.map(({ option, choices }) => ({ option, values: choices.map((choice) => choice.value) })),
  ];
  for (const { option, values } of known) {
    const asked = query.get(option)?.trim().toLowerCase();
    if (!asked) continue;
    // A run from a terminal or a teacher may have a number that no menu offers.
    const number = v.is(game.options, { [option]: Number(asked) }) ? Number(asked) : undefined;
    const value = values.find((candidate) => String(candidate).toLowerCase() === asked) ?? number;
    if (value === undefined) link.broken = true;
    else link.options[option] = value;
  }
  return link;
}

/** The set that an address asks for, or the reason why there is none. */
export function readSetLink(query: URLSearchParams, game: SetGame): GameLink | { problem: string } {
  const text = (name: string): string | undefined => query.get(name)?.trim().toLowerCase() || undefined;
  const list = (name: string): string[] | undefined =>
    text(name)
      ?.split(/[\s,]+/)
      .filter(Boolean);
  const count = text('count');
  const asked = {
    skills: list('skills'),
    shapes: list('shapes'),
    difficulty: text('difficulty'),
    focus: text('focus'),
    count: count && Number(count),
  };
  const seed = query.get('seed') || undefined;
  if (seed && !isSeed(seed)) return { problem: `"seed" has over ${MAX_SEED_LENGTH} characters` };
  try {
    // A set with a focus is not the one that a link without it asks for.
    return {
      seed,
      options: { focus: undefined, shapes: undefined, ...check(game.options, asked, game.id) },
      broken: false,
    };
  } catch (error) {
    return { problem: (error as Error).message };
  }
}

/** The route that opens a game with these options, and this seed if there is one. */
export function gameRoute(game: string, seed: string | undefined, options: object): string {
  const asked = Object.entries({ seed, ...options }).filter(([, value]) => value !== undefined);
  return `#/${game}?${new URLSearchParams(asked.map(([name, value]) => [name, String(value)]))}`;
}
