import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Presenter } from './presenter.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const SHOW = [
  { scene: 'join', ms: 100, sound: ['hum'] },
  { scene: 'fill', ms: 100, sound: ['ding'] },
];

function staged(beats, still = false) {
  const stage = { told: [], press: undefined };
  const presenter = new Presenter({
    show: (beat) => stage.told.push(beat?.scene ?? 'nothing'),
    playSound: ([sound]) => stage.told.push(sound),
    isStill: () => still,
    skipOnPress(skip) {
      stage.press = skip;
      return () => (stage.press = undefined);
    },
  });
  presenter.start(beats, () => stage.told.push('done'));
  return { stage, presenter, told: () => stage.told.join(' ') };
}

test('beats are shown in turn, and then presses are left alone', () => {
  const { stage, told } = staged(SHOW);
  vi.advanceTimersByTime(199);
  expect(told()).toBe('hum join ding fill');
  vi.advanceTimersByTime(1);
  expect([told(), stage.press]).toEqual(['hum join ding fill nothing done', undefined]);
});

test('a press skips to the end, once', () => {
  const { stage, told } = staged(SHOW);
  stage.press();
  vi.runAllTimers();
  expect(told()).toBe('hum join nothing done');
});

test('with reduced motion only the last sound is left', () => {
  expect(staged(SHOW, true).told()).toBe('ding nothing done');
});

test.each([false, true])('a held beat outlasts a skip and waits for the player, with reduced motion: %s', (still) => {
  const { stage, presenter, told } = staged([...SHOW, { scene: 'won' }], still);
  stage.press?.();
  vi.runAllTimers();
  expect([stage.told.at(-1), stage.press]).toEqual(['won', undefined]);
  presenter.goOn();
  presenter.goOn();
  expect(told()).toMatch(/won nothing done$/);
});

test('a show that is left does nothing more', () => {
  const { stage, presenter, told } = staged(SHOW);
  presenter.stop();
  vi.runAllTimers();
  expect([told(), stage.press]).toEqual(['hum join', undefined]);
});
