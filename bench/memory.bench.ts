import { type CDPSession, test } from '@playwright/test';
import { ana, openWith } from '../e2e/support/saves.ts';
import { report, samples } from './measure.ts';

test.use({ reducedMotion: 'reduce' });

/** A careless player's turn in each game: one control of each kind, in this order. */
const TURNS = {
  'geoboard-monkeys': ['.gm-grid button', '.play .primary'],
  'number-cruncher': ['.nc-digit', '.play .primary', '.nc-digit', '.nc-digit', '.play .primary'],
  'grinch-heist': ['.who-lot', '.who-move'],
  'whoville-guard': ['.who-lot', '.who-move'],
  'shape-puzzles?skills=coordinates&difficulty=easy': ['.gm-grid button', '.play .primary'],
  'number-puzzles?skills=middle&difficulty=easy': ['.nc-digit', '.play .primary'],
  'chance-puzzles?skills=likelihood&difficulty=easy': ['.puzzle-board input', '.play .primary'],
};

/** Runs in the page. Playwright's own way of finding elements would double the heap, and grow as it is compiled. */
async function playGames([route, turn, games]: [string, string[], number]): Promise<void> {
  const at = (step: string) => document.querySelector(`[data-step="${step}"]`);
  async function press(selector: string): Promise<void> {
    // Any other key between two presses shows that they are not one double press.
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'Shift', bubbles: true }));
    const controls = document.querySelectorAll<HTMLElement>(selector);
    controls[Math.floor(Math.random() * controls.length)]?.click();
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  }
  async function start(): Promise<void> {
    // A set's ending offers another skill, so it goes by the map.
    if (route.includes('?') && at('ending')) {
      location.hash = `#/${route.split('?')[0]}`;
      while (!document.querySelector('.trail')) await new Promise(requestAnimationFrame);
      location.hash = `#/${route}`;
    }
    while (!at('play')) await press('.cover .primary');
  }
  for (let played = 0; played < games; played++) {
    await start();
    while (!at('ending')) for (const selector of turn) await press(selector);
    // The ending's art and scores arrive.
    await new Promise((done) => setTimeout(done, 100));
  }
  await start();
}

/** The bytes of JavaScript's heap, without the code that the browser has compiled. */
async function heapOf(devtools: CDPSession): Promise<number> {
  for (let pass = 0; pass < 3; pass++) await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devtools.send('Runtime.getHeapUsage');
  let text = '';
  const collect = ({ chunk }) => {
    text += chunk;
  };
  devtools.on('HeapProfiler.addHeapSnapshotChunk', collect);
  await devtools.send('HeapProfiler.takeHeapSnapshot');
  devtools.off('HeapProfiler.addHeapSnapshotChunk', collect);
  const { snapshot, nodes } = JSON.parse(text);
  const { node_fields: fields, node_types: types } = snapshot.meta;
  let code = 0;
  for (let node = 0; node < nodes.length; node += fields.length) {
    if (types[0][nodes[node]] === 'code') code += nodes[node + fields.indexOf('self_size')];
  }
  return usedSize - code;
}

for (const [route, turn] of Object.entries(TURNS)) {
  const [game] = route.split('?');
  test(`the heap after 50 games of ${game}`, async ({ page }) => {
    await openWith(page, `#/${route}`, { players: [ana], runs: [] });
    const devtools = await page.context().newCDPSession(page);
    await page.evaluate(playGames, [route, turn, samples(5, 2)]);
    const early = await heapOf(devtools);
    await page.evaluate(playGames, [route, turn, samples(45)]);
    const growth = 100 * ((await heapOf(devtools)) / early - 1);
    report(`${game}, heap growth from ${(early / 1e6).toFixed(1)} MB after 5 games`, growth, '%', { most: 10 });
  });
}
