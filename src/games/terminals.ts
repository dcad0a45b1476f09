import type { TerminalEntry } from '../terminal/game.ts';
import { geoboardTerminal } from './geoboard-monkeys/terminal/game.ts';
import { type GameWith, gamesWith } from './index.ts';
import { cruncherTerminal } from './number-cruncher/terminal/game.ts';
import type { TypesById } from './rules.ts';
import { guardTerminal } from './whoville/terminal/guard.ts';
import { heistTerminal } from './whoville/terminal/heist.ts';

export type TerminalId = GameWith<'terminal'>;

export const terminalIds: readonly TerminalId[] = gamesWith('terminal');

export const terminalGames: { [Id in TerminalId]: TerminalEntry<TypesById[Id]> } = {
  'geoboard-monkeys': geoboardTerminal,
  'number-cruncher': cruncherTerminal,
  'grinch-heist': heistTerminal,
  'whoville-guard': guardTerminal,
};
