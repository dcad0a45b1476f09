import type { Note } from '../platform/sound.ts';

/** One moment of a show. */
export interface Beat<Scene, View = never> {
  scene: Scene;
  /** Without a length it is held until the player goes on, even in a show that is skipped. */
  ms?: number;
  /** What the board shows meanwhile, if that is not the view from before the move. */
  view?: View;
  sound?: readonly Note[];
}

export interface Stage<Moment> {
  /** Undefined when the show is over. */
  show(beat: Moment | undefined): void;
  playSound(notes: readonly Note[]): void;
  /** With reduced motion there is no show, only its last sound and what it holds. */
  isStill(): boolean;
  /** Has any press call `skip`, and gives the way to stop that. */
  skipOnPress(skip: () => void): () => void;
}

/** Shows beats in turn. What they tell of has already happened, so skipping or leaving loses nothing. */
export class Presenter<Moment extends Beat<unknown, unknown>> {
  private readonly stage: Stage<Moment>;
  private beats: readonly Moment[] = [];
  private done: (() => void) | undefined;
  private stopWaiting: (() => void) | undefined;

  constructor(stage: Stage<Moment>) {
    this.stage = stage;
  }

  start(beats: readonly Moment[], done?: () => void): void {
    this.done = done;
    this.showFrom(beats);
  }

  /** Leaves the beat on show. */
  goOn(): void {
    if (this.beats.length > 0) this.showFrom(this.beats.slice(1));
  }

  stop(): void {
    this.stopWaiting?.();
  }

  private showFrom(all: readonly Moment[], skips = false): void {
    this.stop();
    const isStill = this.stage.isStill();
    const held = all.findIndex(({ ms }) => ms === undefined);
    const first = skips || isStill ? (held < 0 ? all.length : held) : 0;
    const sound = all
      .slice(skips ? first : 0, first + 1)
      .flatMap((beat) => (beat.sound ? [beat.sound] : []))
      .pop();
    if (sound) this.stage.playSound(sound);
    this.beats = all.slice(first);
    const [beat] = this.beats;
    this.stage.show(beat);
    if (!beat) this.done?.();
    if (beat?.ms === undefined) return;
    const timer = setTimeout(() => this.goOn(), beat.ms);
    const stopSkipping = this.stage.skipOnPress(() => this.showFrom(this.beats, true));
    this.stopWaiting = () => {
      clearTimeout(timer);
      stopSkipping();
    };
  }
}
