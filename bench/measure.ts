import { expect, type Page } from '@playwright/test';

/** `QUICK=1` takes few samples. It shows that the benchmarks run, and its figures mean little. */
export const samples = (usual: number, quick = 1): number => (process.env.QUICK ? quick : usual);

export const ONE_BUTTON =
  '<!doctype html><title>One button</title><button class="primary" onclick="this.textContent++">0</button>';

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

/** The median of what each job gives. They take turns, so that a slow spell of the machine falls on all alike. */
export async function mediansInTurns(turns: number, jobs: ((turn: number) => Promise<number>)[]): Promise<number[]> {
  const found = jobs.map((): number[] => []);
  for (let turn = 0; turn < turns; turn++) {
    for (const [index, job] of jobs.entries()) found[index].push(await job(turn));
  }
  return found.map((each) => percentile(each, 50));
}

export async function timed(job: () => unknown): Promise<number> {
  const start = performance.now();
  await job();
  return performance.now() - start;
}
