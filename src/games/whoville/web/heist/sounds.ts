import type { HeistEnding } from '../../rules/heist/types.ts';
import type { WheelEvent } from '../../rules/heist/wheel.ts';
import { times } from '../art/shapes.tsx';
import { FANFARE, JINGLE, type Sound, tune } from '../play/sounds.ts';

export const RATTLE: Sound = tune([1800, 1300, 2000, 1500], 0.07, { wave: 'noise', length: 0.04, volume: 1.6 });
export const SWIPE: Sound = [{ pitch: 400, to: 1100, length: 0.16 }];
export const BURROW: Sound = [{ pitch: 1400, to: 300, length: 0.3, wave: 'noise' }];
export const HEARTBEAT: Sound = tune([80, 70], 0.18, { wave: 'sine', length: 0.14, volume: 2 });

/** The pegs pass the pointer more and more slowly. */
export const TICKING: Sound = times(11, (peg) => ({
  pitch: 1100,
  at: (peg / 10) ** 2 * 0.7,
  length: 0.025,
  wave: 'square',
  volume: 0.25,
}));

export const eventSounds: Record<WheelEvent, Sound> = {
  quiet: tune([392, 330], 0.22, { wave: 'sine', volume: 0.7 }),
  'who-hears': [{ pitch: 300, to: 720, length: 0.3 }],
  'max-barks': tune([420, 460], 0.2, { wave: 'sawtooth', to: 170, length: 0.13 }),
  light: [
    { pitch: 2600, length: 0.03, wave: 'noise', volume: 2 },
    { pitch: 1320, at: 0.07, length: 0.4, wave: 'sine' },
  ],
  'present-falls': [
    { pitch: 900, to: 260, length: 0.24, wave: 'sine' },
    { pitch: 180, at: 0.24, length: 0.22, wave: 'noise', volume: 4 },
  ],
  trips: [
    { pitch: 640, to: 180, length: 0.22 },
    { pitch: 200, to: 700, at: 0.3, length: 0.2 },
  ],
  snow: [{ pitch: 600, to: 2200, length: 0.8, wave: 'noise' }],
  snore: [
    { pitch: 62, to: 88, length: 0.42, wave: 'sawtooth' },
    { pitch: 980, to: 560, at: 0.45, length: 0.35, wave: 'sine', volume: 0.5 },
  ],
  'finds-suit': JINGLE,
  'finds-sack': tune([392, 523, 392, 784], 0.09),
};

export const endingSounds: Record<HeistEnding, Sound> = {
  stolen: FANFARE,
  caught: tune([880, 660, 880, 660, 880, 660], 0.13, { wave: 'square', volume: 0.35 }),
  dawn: tune([523, 659, 523, 784, 698], 0.14, { wave: 'sine' }),
};
