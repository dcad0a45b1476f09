// The pace of the thief's draws: a few slowly, and then all the rest.
import { useEffect, useState } from 'preact/hooks';
import type { Shown } from '../../../../text/trail-words.ts';
import type { Note } from '../../../../web/platform/sound.ts';

/** Time for the things to line up. */
const LEAD = 700;
const SLOW = 600;
const RUSH = 1300;
const TICK = 75;
export const SLOW_DRAWS: number = 3;

const RUSH_AT = LEAD + SLOW_DRAWS * SLOW;

export interface Drawing {
  /** How many draws have begun, and how many have landed on the pile. */
  begun: number;
  landed: number;
}

const NOT_BEGUN: Drawing = { begun: 0, landed: 0 };

function drawingAt(ms: number, total: number): Drawing {
  if (ms < RUSH_AT) {
    const slow = (ms - LEAD) / SLOW;
    return { begun: Math.max(0, Math.ceil(slow)), landed: Math.max(0, Math.floor(slow + 0.25)) };
  }
  const rushed = SLOW_DRAWS + Math.round((total - SLOW_DRAWS) * Math.min(1, (ms - RUSH_AT) / RUSH));
  return { begun: rushed, landed: rushed };
}

export function useDrawing(shown: Shown | undefined, moving: boolean): Drawing {
  const [reached, reach] = useState<Drawing & { shown?: Shown }>(NOT_BEGUN);
  const total = shown?.draws?.length ?? 0;
  useEffect(() => {
    if (!moving) return;
    const start = performance.now();
    let last = NOT_BEGUN;
    const timer = setInterval(() => {
      const now = drawingAt(performance.now() - start, total);
      if (now.begun !== last.begun || now.landed !== last.landed) reach({ shown, ...now });
      last = now;
    }, TICK);
    return () => clearInterval(timer);
  }, [shown, moving]);
  if (!moving) return { begun: total, landed: total };
  return reached.shown === shown ? reached : NOT_BEGUN;
}

/** A bell for each slow present and a thud for each sock, then a patter, then the verdict. */
export function show(_: unknown, { draws = [], correct }: Shown): { ms: number; sound: Note[] } {
  const slow = draws.slice(0, SLOW_DRAWS).map((isPresent, index) => ({
    pitch: isPresent ? 988 : 220,
    at: (LEAD + (index + 0.75) * SLOW) / 1000,
    length: 0.14,
  }));
  const patter = draws.slice(SLOW_DRAWS, SLOW_DRAWS + 12).map((isPresent, index) => ({
    pitch: isPresent ? 988 : 330,
    at: RUSH_AT / 1000 + index * 0.08,
    length: 0.04,
    volume: 0.4,
  }));
  const verdict = (correct ? [659, 784, 1047] : [330, 262]).map((pitch, index) => ({
    pitch,
    at: (RUSH_AT + RUSH) / 1000 + index * 0.09,
    length: 0.2,
    volume: 0.7,
  }));
  return { ms: RUSH_AT + RUSH + 150, sound: [...slow, ...patter, ...verdict] };
}
