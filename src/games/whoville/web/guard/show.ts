import type { Step } from '../../../../engine/session.ts';
import type { Beat } from '../../../../web/ui/presenter.ts';
import { possibleFootprints } from '../../rules/guard/actions.ts';
import type { BlockedEvent, GuardEvent, GuardTypes, GuardView } from '../../rules/guard/types.ts';
import { FANFARE, LAMENT, type Sound, TIPTOE, tune } from '../play/sounds.ts';
import { tensionOf } from './tension.ts';

/**
 * He goes to the footprint that he picked, follows it up the path, and meets a barrier or a present.
 * A number is a house whose path he only sniffs at first.
 */
export type Scene = number | 'road' | 'path' | 'meet' | 'end';

const BONK: Sound = [{ pitch: 240, to: 90, length: 0.16, wave: 'square' }, ...tune([0, 659, 784, 1047], 0.1).slice(1)];
const DRUM_ROLL: Sound = tune(Array(8).fill(220), 0.05, { wave: 'noise', length: 0.04, volume: 1.6 });
const SNICKER: Sound = tune([700, 620, 700, 620, 520], 0.08, { wave: 'sawtooth', length: 0.06, volume: 0.5 });

export function blocksOf(steps: readonly { events: readonly GuardEvent[] }[]): BlockedEvent[] {
  return steps.flatMap((step) => step.events.filter((event) => event.type === 'blocked'));
}

/** The houses that he has taken a present from, once for each present. */
export function lootOf(blocks: readonly BlockedEvent[]): number[] {
  return blocks.filter((block) => !block.stopped).map((block) => block.target);
}

/** In the last rounds he dithers between the paths that he could take, and longest in the very last. */
function feintsOf(view: GuardView, target: number): Beat<Scene>[] {
  const others = possibleFootprints(view).flatMap((count, index) => (count && index + 1 !== target ? index + 1 : []));
  const paths = others.length ? [...others, target, ...others].slice(0, tensionOf(view)) : [];
  return paths.map((house) => ({ scene: house, ms: 460, sound: DRUM_ROLL }));
}

export function beatsOf({ events, before }: Step<GuardTypes>): Beat<Scene>[] {
  const [block] = blocksOf([{ events }]);
  if (!block) return [];
  const ended = events.find((event) => event.type === 'ended');
  const beats: Beat<Scene>[] = [
    ...feintsOf(before, block.target),
    { scene: 'road', ms: 620, sound: TIPTOE },
    { scene: 'path', ms: 480, sound: TIPTOE },
    { scene: 'meet', ms: 950, sound: block.stopped ? BONK : SNICKER },
  ];
  return ended ? [...beats, { scene: 'end', ms: 700, sound: ended.christmasSaved ? FANFARE : LAMENT }] : beats;
}
