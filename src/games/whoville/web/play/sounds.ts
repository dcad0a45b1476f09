import type { Note } from '../../../../web/platform/sound.ts';

export type Sound = readonly Note[];

/** The same kind of note at each pitch in turn. */
export function tune(pitches: readonly number[], gap: number, note: Partial<Note> = {}): Sound {
  return pitches.map((pitch, index) => ({ pitch, at: index * gap, length: gap * 1.6, ...note }));
}

export const TAP: Sound = [{ pitch: 620, to: 760, length: 0.07, volume: 0.6 }];
export const NOT_YET: Sound = tune([300, 260], 0.08, { volume: 0.6 });
export const TIPTOE: Sound = tune([330, 392, 349, 440], 0.11, { length: 0.06 });
export const JINGLE: Sound = tune([784, 988, 1175, 1568], 0.07, { wave: 'sine' });
export const FANFARE: Sound = tune([523, 659, 784, 659, 784, 1047], 0.11);
export const LAMENT: Sound = tune([392, 370, 349, 294], 0.2, { wave: 'sawtooth', volume: 0.4 });
