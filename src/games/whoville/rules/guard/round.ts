import type { Change } from '../../../../engine/game.ts';
import type { Streams } from '../../../../engine/random.ts';
import {
  blockChance,
  clueAnswer,
  FOOTPRINTS,
  GIFT_ODDS,
  isOver,
  POWER_UPS,
  powerUpSpent,
  STOPS_TO_WIN,
} from './actions.ts';
import type { GuardAction, GuardEvent, GuardState, GuardTypes, GuardView } from './types.ts';

const POINTS_A_STOP = 100;

/** What one round hands on to the next. */
type Progress = Pick<GuardView, 'stops' | 'stopped' | 'powerUps' | 'score'>;

/** The gift, the footprints and the trail depend on the seed and the round alone. */
export function beginRound(houses: number, progress: Progress, streams: Streams): GuardState {
  const { stops, stopped, powerUps, score } = progress;
  const round = stopped.length + 1;
  const gifts = streams(`round ${round} gift`);
  const powerUp = gifts.int(1, GIFT_ODDS) === 1 && gifts.pick(POWER_UPS);
  const gift = powerUp && { powerUp, alreadyHeld: powerUps.includes(powerUp) };

  const deal = streams(`round ${round} footprints`);
  const dealt = Array.from({ length: FOOTPRINTS }, () => deal.int(1, houses));
  const countAt = (house: number, among: number[]): number => among.filter((each) => each === house).length;
  const followed = streams(`round ${round} trail`).int(0, FOOTPRINTS - 1);
  const target = dealt[followed] as number;
  return {
    view: {
      round,
      phase: 'block',
      ...(gift && { gift }),
      footprints: Array.from({ length: houses }, (_, index) => countAt(index + 1, dealt)),
      stops,
      stopped,
      powerUps: gift && !gift.alreadyHeld ? [...powerUps, gift.powerUp] : powerUps,
      score,
    },
    trail: { target, footprint: countAt(target, dealt.slice(0, followed)) },
  };
}

function nextRound(view: GuardView, last: GuardEvent, streams: Streams): Change<GuardTypes> {
  const state = beginRound(view.footprints.length, view, streams);
  const { round, gift, footprints } = state.view;
  return { state, events: [last, { type: 'round-began', round, ...(gift && { gift }), footprints }] };
}

function block({ view: before, trail }: GuardState, houses: number[], streams: Streams): Change<GuardTypes> {
  const stopped = houses.includes(trail.target);
  const stops = before.stops + Number(stopped);
  const view = { ...before, stops, stopped: [...before.stopped, stopped], score: POINTS_A_STOP * stops };
  const { round } = view;
  const blocked: GuardEvent = {
    type: 'blocked',
    round,
    houses,
    ...trail,
    stopped,
    ...blockChance(view, houses),
    stops,
  };
  if (isOver(view)) {
    return { state: { view, trail }, events: [blocked, { type: 'ended', christmasSaved: stops >= STOPS_TO_WIN }] };
  }
  if (stopped && view.powerUps.length < POWER_UPS.length) {
    return { state: { view: { ...view, phase: 'reward' }, trail }, events: [blocked] };
  }
  return nextRound(view, blocked, streams);
}

/** Plays a legal action. */
export function playAction(state: GuardState, action: GuardAction, streams: Streams): Change<GuardTypes> {
  const { trail } = state;
  const view = { ...state.view, powerUps: state.view.powerUps.filter((held) => held !== powerUpSpent(action)) };
  switch (action.type) {
    case 'clue': {
      const clue = { house: action.house, answer: clueAnswer(action.house, trail.target) };
      return { state: { view: { ...view, clue }, trail }, events: [{ type: 'clue-answered', ...clue }] };
    }
    case 'block':
      return block({ view, trail }, action.houses, streams);
    case 'take': {
      const { powerUp } = action;
      return nextRound({ ...view, powerUps: [...view.powerUps, powerUp] }, { type: 'took', powerUp }, streams);
    }
  }
}
