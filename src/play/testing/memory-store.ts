import { latestFirst } from '../slots.ts';
import { mayReplace } from '../store.ts';

/** A store of runs in memory. Stores that share their `records` are as tabs that never hear from each other. */
export function memoryStore(records = new Map()) {
  const listeners = new Set();
  const passedOver = [];
  const runsOf = async (player) => [...records.values()].filter((record) => record.player === player);
  return {
    records,
    passedOver,
    runsOf,
    inProgress: async (player, game) =>
      (await runsOf(player)).filter(({ run, status }) => run.game === game && status === 'playing').sort(latestFirst),
    read: async (id) => records.get(id),
    async save(record, source = 'here') {
      if (records.has(record.id) && !mayReplace(record, records.get(record.id), source)) return 'stale';
      records.set(record.id, record);
      for (const listener of listeners) listener(source, record);
      return 'saved';
    },
    passOver: (record) => passedOver.push(record.id),
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
