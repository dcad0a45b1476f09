import * as v from 'valibot';
import { isSeed, MAX_SEED_LENGTH } from '../engine/saved.ts';
import { gameOf } from '../games/rules.ts';
import type { TerminalId } from '../games/terminals.ts';
import { terminalIds } from '../games/terminals.ts';
import type { Wanted } from '../play/slots.ts';
import { difficultyNamed, gameNamed, type Who, whoNamed } from './choices.ts';
import type { Output, OutputOptions } from './output.ts';
import { ownFlags } from './own-flags.ts';

export interface PlayFlags extends OutputOptions {
  difficulty?: string;
  initials?: string;
  seed?: string;
  new?: boolean;
  /** A game's own options. */
  [option: string]: string | boolean | undefined;
}

/** What the command line settled. */
export interface Options extends Wanted {
  game?: TerminalId;
  who?: Who;
  fresh: boolean;
}

async function readOwnOptions(
  { words, locale }: Output,
  game: TerminalId | undefined,
  flags: PlayFlags,
): Promise<Record<string, unknown>> {
  const options: Record<string, unknown> = {};
  for (const { option, flag, uses } of await ownFlags(locale)) {
    const typed = flags[option];
    if (typeof typed !== 'string') continue;
    const use = uses.find((each) => each.game === game);
    if (!use) throw new Error(words.usage.onlyFor(flag, uses.map((each) => each.game).join(', ')));
    options[option] = /^\d{1,9}$/.test(typed) ? Number(typed) : typed;
    if (!v.is(gameOf(game).options, options)) throw new Error(words.usage.value(flag, typed, use.about));
  }
  return options;
}

export async function readOptions(output: Output, typedGame: string | undefined, flags: PlayFlags): Promise<Options> {
  const { usage } = output.words;
  const game = typedGame === undefined ? undefined : await gameNamed(output, typedGame);
  const options: Options['options'] = await readOwnOptions(output, game, flags);
  if (flags.difficulty !== undefined)
    options.difficulty = await difficultyNamed(output, flags.difficulty, game ? [game] : terminalIds);
  if (flags.seed !== undefined && !isSeed(flags.seed)) throw new Error(usage.seed(MAX_SEED_LENGTH));
  const who = flags.initials === undefined ? undefined : whoNamed(output, flags.initials);
  return { game, who, seed: flags.seed, fresh: flags.new ?? false, options };
}

export const isScripted = ({ game, who, options }: Options): boolean => Boolean(game && who && options.difficulty);
