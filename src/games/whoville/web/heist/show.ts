import type { Step } from '../../../../engine/session.ts';
import type { Beat } from '../../../../web/ui/presenter.ts';
import { afterAction } from '../../rules/heist/actions.ts';
import type { ActedEvent, HeistEnding, HeistEvent, HeistTypes, HeistView, SpunEvent } from '../../rules/heist/types.ts';
import { JINGLE, TIPTOE } from '../play/sounds.ts';
import { BURROW, endingSounds, eventSounds, HEARTBEAT, RATTLE, SWIPE, TICKING } from './sounds.ts';

/** He goes to the house, tries his luck there, comes back as the wheel spins, and meets its event. */
export type Scene = 'go' | 'try' | 'spin' | 'event' | 'end';

/** From this much suspicion on, his heart pounds. */
export const NERVOUS_AT: number = 7;

export interface Turn {
  acted: ActedEvent;
  spun?: SpunEvent;
  ending?: HeistEnding;
}

export function turnOf(events: readonly HeistEvent[]): Turn | undefined {
  const acted = events.find((event) => event.type === 'acted');
  const spun = events.find((event) => event.type === 'spun');
  return acted && { acted, spun, ending: events.find((event) => event.type === 'ended')?.ending };
}

export function beatsOf({ events, before, after }: Step<HeistTypes>): Beat<Scene, HeistView>[] {
  const { acted, spun, ending } = turnOf(events) as Turn;
  const midTurn = {
    ...after,
    ...afterAction(before, acted.move, acted.taken.length > 0 || !acted.roll),
    turn: before.turn,
  };
  const beats: Beat<Scene, HeistView>[] =
    acted.move.type === 'hide'
      ? [{ scene: 'try', ms: 450, sound: BURROW }]
      : [
          { scene: 'go', ms: 450, sound: acted.move.type === 'suit' ? JINGLE : TIPTOE },
          { scene: 'try', ms: acted.roll ? 520 : 320, sound: acted.roll ? RATTLE : SWIPE },
        ];
  if (spun) {
    const nerves = acted.suspicion.after >= NERVOUS_AT ? HEARTBEAT : [];
    beats.push(
      { scene: 'spin', ms: 780, view: midTurn, sound: [...TICKING, ...nerves] },
      { scene: 'event', ms: ending ? 800 : 300, view: after, sound: eventSounds[spun.event] },
    );
  }
  if (ending) beats.push({ scene: 'end', ms: 1000, view: after, sound: endingSounds[ending] });
  return beats;
}
