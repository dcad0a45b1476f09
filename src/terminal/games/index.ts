import type { GameId, TypesById } from '../../games/index.ts';
import type { Output } from '../output.ts';
import type { TerminalGame } from './game.ts';
import { geoboardMonkeys } from './geoboard-monkeys.ts';
import { grinchHeist } from './grinch-heist.ts';
import { numberCruncher } from './number-cruncher.ts';
import { whovilleGuard } from './whoville-guard.ts';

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
