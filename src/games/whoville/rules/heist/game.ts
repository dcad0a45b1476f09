import * as v from 'valibot';
import type { Game } from '../../../../engine/game.ts';
import { bestOf } from '../choices.ts';
import { optionsSchema } from '../street.ts';
import { endingOf, whyRefused } from './actions.ts';
import { rankActions, weighAction } from './odds.ts';
import { nightfall, playTurn } from './turn.ts';
import type { HeistTypes } from './types.ts';

export type { HeistTypes };

export const grinchHeist: Game<HeistTypes> = {
  id: 'grinch-heist',
  rules: 1,
  options: optionsSchema,
  move: v.variant('type', [
    v.object({ type: v.picklist(['sneak', 'grab', 'suit']), house: v.number() }),
    v.object({ type: v.literal('sack'), houses: v.strictTuple([v.number(), v.number()]) }),
    v.object({ type: v.literal('hide') }),
    v.object({ type: v.literal('hint') }),
  ]),
  start: ({ difficulty }, streams) => nightfall(difficulty, streams),
  play(state, move, streams) {
    const reason = whyRefused(state, move);
    if (reason) return { reason };
    const turn = playTurn(state, move, streams);
    return { state: turn.state, events: [...turn.events, weighAction(state, move)] };
  },
  hint: (state) => () => ({ type: 'hint', ...bestOf(rankActions(state)) }),
  view: (state) => state,
  result(state) {
    const ending = endingOf(state);
    if (!ending) return undefined;
    const won = ending === 'stolen';
    const { stolen, turnsLeft } = state;
    return { outcome: won ? 'won' : 'lost', ending, christmasSaved: !won, presents: stolen.length, turnsLeft };
  },
  levels: (state) => state.stolen.length,
};
