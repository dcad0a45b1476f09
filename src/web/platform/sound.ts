import { type Signal, signal } from '@preact/signals';
import { readSetting, writeSetting } from './storage/settings.ts';

/** One note of a sound. Times are in seconds and pitches in hertz. */
export interface Note {
  pitch: number;
  /** The pitch that it slides to. */
  to?: number;
  at?: number;
  length: number;
  /** `noise` is a hiss around the pitch: a crunch, a flap, a gust. */
  wave?: OscillatorType | 'noise';
  volume?: number;
}

export const soundOn: Signal<boolean> = signal(readSetting('sound') !== false);

let audio: AudioContext | undefined;
let pressed = false;

for (const type of ['pointerup', 'keydown']) {
  addEventListener(type, () => (pressed = true), { capture: true, once: true });
}

export function switchSound(): void {
  soundOn.value = !soundOn.value;
  writeSetting('sound', soundOn.value);
  if (!soundOn.value) void audio?.suspend();
  playSound([{ pitch: 520, to: 780, length: 0.12 }]);
}

function sourceOf(context: AudioContext, { wave = 'triangle', length }: Note) {
  if (wave !== 'noise') {
    const oscillator = new OscillatorNode(context, { type: wave });
    return { source: oscillator, output: oscillator, pitch: oscillator.frequency };
  }
  const buffer = context.createBuffer(1, Math.ceil(8000 * length), 8000);
  buffer.getChannelData(0).forEach((_, index, samples) => {
    samples[index] = Math.random() * 2 - 1;
  });
  const source = new AudioBufferSourceNode(context, { buffer });
  const filter = source.connect(new BiquadFilterNode(context, { type: 'bandpass' })) as BiquadFilterNode;
  return { source, output: filter, pitch: filter.frequency };
}

function schedule(context: AudioContext, note: Note): void {
  const start = context.currentTime + (note.at ?? 0);
  const end = start + note.length;
  const { source, output, pitch } = sourceOf(context, note);
  pitch.setValueAtTime(note.pitch, start).exponentialRampToValueAtTime(note.to ?? note.pitch, end);
  const loudness = new GainNode(context, { gain: 0 });
  loudness.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(0.2 * (note.volume ?? 1), start + 0.008)
    .exponentialRampToValueAtTime(0.001, end);
  output.connect(loudness).connect(context.destination);
  source.start(start);
  source.stop(end);
}

/** Plays a short sound, if sound is on and the player has pressed something. It never throws. */
export function playSound(notes: readonly Note[]): void {
  if (!soundOn.peek() || !pressed) return;
  try {
    audio ??= new AudioContext();
    if (audio.state !== 'running') audio.resume().catch(() => {});
    for (const note of notes) schedule(audio, note);
  } catch {
    // A device without audio plays in silence.
  }
}
