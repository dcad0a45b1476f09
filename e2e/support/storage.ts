import type { Page } from '@playwright/test';

type Store = 'players' | 'runs';

/** Every record in one of the arcade's stores. */
export function stored(page: Page, store: Store) {
  return page.evaluate(async (name) => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await done(indexedDB.open('recess-arcade'));
    const records = await done(database.transaction(name).objectStore(name).getAll());
    database.close();
    return records;
  }, store);
}

/** Puts records in a store, behind the back of an arcade that has been opened. */
export function store(page: Page, name: Store, records: unknown[]) {
  return page.evaluate(
    async ([storeName, json]) => {
      const opening = indexedDB.open('recess-arcade');
      await new Promise((resolve) => opening.addEventListener('success', resolve));
      const transaction = opening.result.transaction(storeName, 'readwrite');
      for (const record of JSON.parse(json)) transaction.objectStore(storeName).put(record);
      await new Promise((resolve) => transaction.addEventListener('complete', resolve));
      opening.result.close();
    },
    [name, JSON.stringify(records)],
  );
}
