import { setTimeout as wait } from 'node:timers/promises';
import type { Locator, Page } from '@playwright/test';

/** Longer than a double press, which the arcade would forgive. */
const BETWEEN_PRESSES_MS = 220;

/** A move's acting lasts while something matches `selector`, and is watched for `ms` at most. */
export interface Show {
  selector: string;
  ms: number;
}

export interface Pressed {
  /** From the release to the end of the first frame that shows what it changed. */
  ms: number;
  /** For a move, the milliseconds between the frames of its show. */
  frames?: number[];
}

/** Runs in the page, and waits for the next release. Its result is the first change inside `changes`. */
function watch([changes, show]: [string, Show | undefined]): void {
  const frame = () => new Promise<number>(requestAnimationFrame);
  const isInside = ({ target }: MutationRecord) =>
    (target instanceof Element ? target : target.parentElement)?.closest(changes);
  const changed = () =>
    new Promise<void>((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`The press changed nothing in ${changes}`)), 10_000);
      new MutationObserver((records, observer) => {
        if (!records.some(isInside)) return;
        observer.disconnect();
        clearTimeout(timer);
        resolve();
      }).observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
    });
  // A message that is sent as a frame starts is heard once that frame has been laid out and painted.
  const frameEnd = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(0);
    });

  async function measure(release: Event): Promise<Pressed> {
    await changed();
    const first = await frame();
    await frameEnd();
    const ms = performance.now() - release.timeStamp;
    if (!show) return { ms };
    const frames: number[] = [];
    // The press's own frame has been counted, so the show's gaps start after it.
    for (let last = await frame(); last - first < show.ms && document.querySelector(show.selector); ) {
      const now = await frame();
      frames.push(now - last);
      last = now;
    }
    return { ms, frames };
  }
  globalThis.pressed = new Promise((resolve) =>
    addEventListener('pointerup', (release) => resolve(measure(release)), { capture: true, once: true }),
  );
}

/** Presses as a child does: the pointer arrives, and the button goes down and comes up. */
export class Hand {
  readonly presses: Pressed[] = [];

  constructor(private readonly page: Page) {}

  async press(control: Locator, changes: string, show?: Show): Promise<void> {
    const { page } = this;
    await wait(BETWEEN_PRESSES_MS);
    await control.hover();
    await page.evaluate(watch, [changes, show]);
    await wait(100);
    await page.mouse.down();
    await wait(80);
    await page.mouse.up();
    this.presses.push(await page.evaluate(() => globalThis.pressed));
  }
}
