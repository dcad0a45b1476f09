import type { Note } from '../../../web/platform/sound.ts';

const PENTATONIC = [392, 440, 523, 587, 659, 784, 880, 1047, 1175, 1319, 1568, 1760];

function tune(pitches: readonly number[], gap: number, length: number, wave?: Note['wave']): Note[] {
  return pitches.map((pitch, index) => ({ pitch, at: index * gap, length, wave }));
}

/** One rising note for each side, in time with the beam that draws it. */
export function joining(sides: number, ms: number): Note[] {
  return tune(PENTATONIC.slice(0, sides), ms / 1000 / sides, 0.22);
}

const wingbeats: Note[] = [0, 0.3, 0.6].map((at) => ({ pitch: 500, to: 200, at, length: 0.2, wave: 'noise' }));

type Name =
  | 'lift'
  | 'land'
  | 'leave'
  | 'no'
  | 'hint'
  | 'fill'
  | 'puzzled'
  | 'bananas'
  | 'break'
  | 'swoop'
  | 'carry'
  | 'won'
  | 'lost';

export const sounds: Record<Name, readonly Note[]> = {
  lift: [{ pitch: 700, to: 1250, length: 0.1, wave: 'sine' }],
  land: [
    { pitch: 420, to: 840, length: 0.12, wave: 'sine' },
    { pitch: 2600, at: 0.1, length: 0.14, wave: 'noise', volume: 0.5 },
  ],
  leave: [{ pitch: 760, to: 380, length: 0.13, wave: 'sine' }],
  no: tune([294, 262], 0.1, 0.12),
  hint: tune([880, 1175], 0.09, 0.3, 'sine'),
  fill: [...tune([523, 659, 784], 0, 0.8, 'sine'), ...wingbeats],
  puzzled: [
    { pitch: 330, to: 280, length: 0.18 },
    { pitch: 300, to: 560, at: 0.22, length: 0.35 },
  ],
  bananas: tune([784, 988, 1175, 1568, 1976], 0.08, 0.25),
  break: [
    { pitch: 620, to: 90, length: 0.45, wave: 'sawtooth', volume: 0.4 },
    { pitch: 3000, length: 0.25, wave: 'noise' },
  ],
  swoop: [
    { pitch: 1900, to: 1100, length: 0.45, wave: 'sawtooth', volume: 0.2 },
    { pitch: 400, to: 2200, length: 0.6, wave: 'noise' },
  ],
  carry: [{ pitch: 320, to: 1300, length: 0.8, wave: 'sine' }, ...wingbeats],
  won: tune([523, 659, 784, 1047, 784, 1047, 1319], 0.13, 0.35),
  lost: tune([392, 370, 349, 294], 0.26, 0.4),
};
