import { expect, test } from 'vitest';
import { loadWords } from '../../../../text/index.ts';
import { grinchHeist } from '../../rules/heist/game.ts';
import { heistBot } from '../../rules/testing/heist.ts';
import { playOut } from '../../rules/testing/play.ts';
import { heistText } from '../../words/index.ts';
import { eventScenes } from '../art/EventScene.tsx';
import { beatsOf } from './show.ts';
import { eventSounds } from './sounds.ts';

test('a turn is staged in about two seconds, and the wheel’s event is not shown while it spins', () => {
  const { steps } = playOut(grinchHeist, 's4', 'medium', heistBot('sneak'));
  for (const step of steps.slice(0, -1)) {
    const beats = beatsOf(step);
    expect(beats.map(({ scene }) => scene)).toEqual(['go', 'try', 'spin', 'event']);
    expect(beats.reduce((ms, beat) => ms + beat.ms, 0)).toBeLessThan(2200);
    expect(beats[2].view.suspicion).toBe(step.events[0].suspicion.after);
  }
  expect(beatsOf(steps.at(-1)).at(-1).scene).toBe('end');
});

test('each of the ten events has its own visitor, sound and cry', async () => {
  const { cries } = (await loadWords('en', heistText)).screen;
  const visitors = Object.values(eventScenes).map(({ visitor }) => visitor);
  expect([visitors, eventSounds, cries].map((each) => new Set(Object.values(each)).size)).toEqual([10, 10, 10]);
});
