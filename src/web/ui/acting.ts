import { afterPress } from './acknowledge.ts';
import { afterPaint } from './paint.ts';

const SETTLE_MS = 1500;

/**
 * Marks the page `data-acting` while the player points, presses or types. Idle fidgets hold still for that long, as
 * every running animation delays a press.
 */
export function watchActing(): void {
  const mark = (acting: boolean): void => void document.documentElement.toggleAttribute('data-acting', acting);
  let settling: ReturnType<typeof setTimeout> | undefined;

  function act(): void {
    if (settling === undefined) afterPaint(() => afterPress(() => mark(true)));
    clearTimeout(settling);
    settling = setTimeout(() => {
      settling = undefined;
      mark(false);
    }, SETTLE_MS);
  }

  for (const type of ['pointermove', 'pointerdown', 'keydown']) addEventListener(type, act, true);
}
