import { expect, type Page } from '@playwright/test';

export function percentile(values: readonly number[], percent: number): number {
  const sorted = [...values].sort((a, b) => a - b);
  const value = sorted[Math.max(0, Math.ceil((percent / 100) * sorted.length) - 1)];
  if (value === undefined) throw new Error('Nothing was measured');
  return value;
}

/** Prints a figure. One that misses its target fails the benchmark, after the rest have been measured. */
export function report(
  name: string,
  value: number,
  unit: string,
  target: { most?: number; least?: number } = {},
): void {
  const goal = Object.entries(target).map(([side, limit]) => ` (target: at ${side} ${limit})`);
  console.log(`  ${name}: ${Number(value.toPrecision(3))} ${unit}${goal.join('')}`);
  if (target.most !== undefined) expect.soft(value, name).toBeLessThanOrEqual(target.most);
  if (target.least !== undefined) expect.soft(value, name).toBeGreaterThanOrEqual(target.least);
}

/** Makes the page's processor four times slower, like a school Chromebook's. */
export async function slowCpu(page: Page): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
}

/** The milliseconds between frames while `act` runs. */
export async function frameTimes(page: Page, act: () => Promise<void>): Promise<number[]> {
  const recording = await page.evaluateHandle(() => {
    const state = { times: [] as number[], stopped: false };
    requestAnimationFrame(function tick(time) {
      state.times.push(time);
      if (!state.stopped) requestAnimationFrame(tick);
    });
    return state;
  });
  await act();
  return recording.evaluate((state) => {
    state.stopped = true;
    return state.times.slice(1).map((time, index) => time - (state.times[index] ?? time));
  });
}

/**
 * The milliseconds from each press while `act` runs: to the next paint, which shows its ring, and to the end of the
 * frame that draws what it changed. The first is the browser's Event Timing, which rounds to 8 ms and reports nothing
 * under 16, so quicker presses count as 16.
 */
export async function pressTimes(page: Page, act: () => Promise<void>): Promise<{ paint: number[]; result: number[] }> {
  const recording = await page.evaluateHandle(() => {
    const counted = performance as Performance & { interactionCount: number };
    const slowest = new Map<number, number>();
    const before = counted.interactionCount;
    new PerformanceObserver((list) => {
      for (const { interactionId, duration } of list.getEntries() as (PerformanceEntry & { interactionId: number })[]) {
        if (interactionId) slowest.set(interactionId, Math.max(duration, slowest.get(interactionId) ?? 0));
      }
    }).observe({ type: 'event', durationThreshold: 16 } as PerformanceObserverInit);
    const result: number[] = [];
    const afterPaint = (job: () => void) => requestAnimationFrame(() => setTimeout(job));
    addEventListener('click', ({ timeStamp }) =>
      afterPaint(() => afterPaint(() => result.push(performance.now() - timeStamp))),
    );
    return () => ({
      paint: [...slowest.values(), ...Array(Math.max(0, counted.interactionCount - before - slowest.size)).fill(16)],
      result,
    });
  });
  await act();
  await page.waitForTimeout(500);
  return recording.evaluate((read) => read());
}
