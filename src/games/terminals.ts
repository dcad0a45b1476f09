import type { TerminalGame } from '../terminal/game.ts';
import type { Output } from '../terminal/output.ts';
import { geoboardMonkeys } from './geoboard-monkeys/terminal/game.ts';
import { numberCruncher } from './number-cruncher/terminal/game.ts';
import type { GameId, TypesById } from './rules.ts';
import { whovilleGuard } from './whoville/terminal/guard.ts';
import { grinchHeist } from './whoville/terminal/heist.ts';

interface Entry<Id extends GameId> {
  icon: string;
  /** Short names, beside its id and its shown name. */
  aliases: readonly string[];
  open(output: Output): Promise<TerminalGame<TypesById[Id]>>;
}

export const terminalGames: { [Id in GameId]: Entry<Id> } = {
  'geoboard-monkeys': { icon: '🐵', aliases: ['monkeys'], open: geoboardMonkeys },
  'number-cruncher': { icon: '🤖', aliases: ['cruncher'], open: numberCruncher },
  'grinch-heist': { icon: '🎁', aliases: ['heist'], open: grinchHeist },
  'whoville-guard': { icon: '👣', aliases: ['guard', 'watch'], open: whovilleGuard },
};
