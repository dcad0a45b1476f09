import * as v from 'valibot';
import type { Game } from '../../../../engine/game.ts';
import { bestOf } from '../choices.ts';
import { HOUSES, optionsSchema } from '../street.ts';
import { isOver, POWER_UPS, STOPS_TO_WIN, whyRefused } from './actions.ts';
import { rankActions, weighAction } from './odds.ts';
import { beginRound, playAction } from './round.ts';
import type { GuardTypes } from './types.ts';

export type { GuardTypes };

const houseList = v.pipe(
  v.custom<unknown[]>((list) => Array.isArray(list) && list.length <= HOUSES.hard),
  v.array(v.number()),
);

export const whovilleGuard: Game<GuardTypes> = {
  id: 'whoville-guard',
  rules: 1,
  options: optionsSchema,
  move: v.variant('type', [
    v.object({ type: v.literal('block'), houses: houseList }),
    v.object({ type: v.literal('clue'), house: v.number() }),
    v.object({ type: v.literal('take'), powerUp: v.picklist(POWER_UPS) }),
    v.object({ type: v.literal('hint') }),
  ]),
  start: ({ difficulty }, streams) =>
    beginRound(HOUSES[difficulty], { stops: 0, stopped: [], powerUps: [], score: 0 }, streams),
  play(state, move, streams) {
    const reason = whyRefused(state.view, move);
    if (reason) return { reason };
    const played = playAction(state, move, streams);
    return { state: played.state, events: [...played.events, weighAction(state.view, move)] };
  },
  hint: (state) => () => ({ type: 'hint', ...bestOf(rankActions(state.view)) }),
  // A child who was told which house to block can ask the Clue first, and still copy the answer.
  hintOutlasts: (move, events) =>
    move.type === 'clue' && events.some((event) => event.type === 'coaching' && event.best.type === 'block'),
  view: (state) => state.view,
  result({ view }) {
    if (!isOver(view)) return undefined;
    const christmasSaved = view.stops >= STOPS_TO_WIN;
    return { outcome: christmasSaved ? 'won' : 'lost', stops: view.stops, christmasSaved };
  },
  levels: ({ view }) => view.stops,
};
