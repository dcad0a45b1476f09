import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';

/** Keeps a batch's statements within what both databases can bind. */
const LARGEST_BATCH = 500;
/** Node accepts one new connection a turn, so a busy server that never paused would keep new devices waiting. */
const BUSY_PAUSE_MS = 15;

interface Call<Item, Value> {
  item: Item;
  resolve(value: Value): void;
  reject(error: unknown): void;
}

/**
 * Makes one job of the calls that arrive together, or while the job before is running. A quiet server waits for
 * nothing, and a busy one pays less for each call the busier it gets.
 *
 * `work` gives each item its value, or its own error; if it throws, the whole batch fails.
 * Items in the same lane go in separate batches, in order.
 */
export function batched<Item, Value>(
  work: (items: Item[]) => Promise<(Value | Error)[]>,
  laneOf?: (item: Item) => string,
): (item: Item) => Promise<Value> {
  let waiting: Call<Item, Value>[] = [];
  let isRunning = false;
  let isBusy = false;

  function nextBatch(): Call<Item, Value>[] {
    const lanes = new Map<unknown, Call<Item, Value>>();
    waiting = waiting.filter((call) => {
      const lane = laneOf?.(call.item) ?? call;
      const waits = lanes.has(lane) || lanes.size === LARGEST_BATCH;
      if (!waits) lanes.set(lane, call);
      return waits;
    });
    return [...lanes.values()];
  }

  async function run(): Promise<void> {
    isRunning = true;
    while (waiting.length > 0) {
      await (isBusy ? sleep(BUSY_PAUSE_MS) : nextTurn());
      const calls = nextBatch();
      isBusy = calls.length > 1;
      try {
        const outcomes = await work(calls.map(({ item }) => item));
        for (const [index, { resolve, reject }] of calls.entries()) {
          const outcome = outcomes[index];
          if (outcome instanceof Error) reject(outcome);
          else resolve(outcome as Value);
        }
      } catch (error) {
        for (const { reject } of calls) reject(error);
      }
    }
    isRunning = false;
  }

  return (item) =>
    new Promise((resolve, reject) => {
      waiting.push({ item, resolve, reject });
      if (!isRunning) void run();
    });
}
