import type { Note } from '../../../../web/platform/sound.ts';
import type { CruncherEvent } from '../../rules/types.ts';

const tune = (pitches: number[], gap: number, from = 0): Note[] =>
  pitches.map((pitch, index) => ({ pitch, at: from + index * gap, length: gap * 2.4 }));

const crunch = [0.55, 0.78, 1].map((at): Note => ({ wave: 'noise', pitch: 1900, to: 500, at, length: 0.1, volume: 2 }));

const whistle = [587, 740].flatMap((pitch): Note[] => [
  { wave: 'sine', pitch, length: 0.14, volume: 0.6 },
  { wave: 'sine', pitch, at: 0.17, length: 0.45, volume: 0.6 },
]);

const eventSounds: Partial<Record<CruncherEvent['type'], Note[]>> = {
  // The pitch slides the way to go.
  'too-low': [{ pitch: 330, to: 620, length: 0.24 }, ...crunch],
  'too-high': [{ pitch: 620, to: 300, length: 0.24 }, ...crunch],
  'spare-spent': [{ wave: 'square', pitch: 1500, to: 900, length: 0.08, volume: 0.3 }],
  'track-solved': whistle,
  'level-complete': tune([523, 659, 784, 1047, 784, 1047], 0.12, 0.55),
  'out-of-tries': tune([440, 392, 349, 392], 0.18, 1.1),
};

export function soundOf(events: readonly CruncherEvent[]): Note[] {
  return events.flatMap(({ type }) => eventSounds[type] ?? []);
}

export const sounds: Record<'key' | 'refused' | 'hint', Note[]> = {
  key: [{ pitch: 620, length: 0.04, volume: 0.4 }],
  refused: tune([294, 330], 0.08),
  hint: tune([880, 1175], 0.08),
};
