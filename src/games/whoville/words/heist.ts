// Chooses what the heist says. A language has only the sentences.
import type { GameWords } from '../../../text/game-words.ts';
import type { Hint } from '../rules/choices.ts';
import { DIE_FACES, noiseOf, type Preview } from '../rules/heist/actions.ts';
import type { ActedEvent, HeistAction, HeistEvent, HeistTypes, House, SpunEvent } from '../rules/heist/types.ts';
import type { HeistSentences } from './en/heist.ts';
import { oneOf, outlook } from './shared.ts';

function wordsOf(say: HeistSentences) {
  /** An action as an order, with no full stop. */
  function move(action: HeistAction): string {
    if (action.type === 'hide') return say.actions.hide.name;
    return action.type === 'sack' ? say.moves.sack(...action.houses) : say.moves[action.type](action.house);
  }

  function acted({ move, roll = 0, taken, turn }: ActedEvent): string {
    if (move.type === 'hide') return oneOf(say.deeds.hide, turn);
    if (move.type === 'sack') return say.deeds.sack(...move.houses);
    if (!taken.length) return oneOf(say.deeds.miss(move.house, roll), turn + move.house);
    return say.deeds[move.type](move.house, roll);
  }

  function spun({ event, turn, slice, house, alreadyHeld }: SpunEvent): string {
    if (alreadyHeld) return say.onlyOne(say.wheelNames[event]);
    return oneOf(say.wheelLines[event], turn + slice).replace('#', String(house));
  }

  function meter({ before, after }: SpunEvent['suspicion']): string {
    return after === before ? say.meter.stays(after) : say.meter[after > before ? 'up' : 'down'](after);
  }

  const ending: GameWords<HeistTypes>['ending'] = ({ ending, presents, turnsLeft, christmasSaved }) => {
    const { title, line } = say.endings[ending];
    const haul = ending === 'stolen' && turnsLeft === 0 ? say.justInTime(presents) : line(presents, turnsLeft);
    return { title, lines: [haul, say.christmas[christmasSaved ? 'saved' : 'lost']] };
  };

  return {
    ...say,
    move,
    acted,
    spun,
    ending,
    /** An action's chance, its cost and any warning, before it is taken. */
    preview({ move, faces, cost, suspicion, caught }: Preview): string {
      const odds = say.odds[faces === DIE_FACES ? 'sure' : 'roll'];
      const change = cost > 0 ? say.meter.upBy(cost, suspicion) : meter({ before: suspicion - cost, after: suspicion });
      return move.type === 'hide' ? change : `${odds.works} ${caught ? odds.caught : change}`;
    },
    house: (number: number, house: House): string =>
      house.present ? say.houses[house.lit ? 'lit' : 'dark'](number, noiseOf(house)) : say.houses.empty(number),
    stolen: (houses: readonly number[]): string => (houses.length ? say.haul(houses) : say.noHaul),
    /** All that an event has to say. Hints have their own words, and coaching waits for the review. */
    event(event: HeistEvent): string[] {
      if (event.type === 'acted') return [acted(event), meter(event.suspicion)];
      if (event.type === 'spun') return [spun(event), meter(event.suspicion)];
      return event.type === 'ended' ? [say.endings[event.ending].news] : [];
    },
    /** A turn in one short line. */
    log(action: ActedEvent, wheel: SpunEvent | undefined): string {
      const rolled = action.roll ? `: ${say.rolls[action.taken.length ? 'hit' : 'miss'](action.roll)}` : '';
      const event = wheel ? ` ${say.wheelNames[wheel.event]}.` : '';
      return `${move(action.move)}${rolled}.${event} ${say.screen.suspicion((wheel ?? action).suspicion.after)}.`;
    },
    hint: ({ move: best, winChance }: Hint<HeistAction>): [think: string, answer: string] => [
      say.nudges[winChance > 0 ? best.type : 'hopeless'],
      `${say.bestMove(move(best))} ${outlook(say, winChance)}`,
    ],
  };
}

export type HeistWords = ReturnType<typeof wordsOf>;
export const choose: (say: HeistSentences) => HeistWords = wordsOf;
