import { type CDPSession, test } from '@playwright/test';
import { ana, openWith } from '../e2e/support/saves.ts';
import { report } from './measure.ts';

test.use({ reducedMotion: 'reduce' });

/** A careless player's turn in each game: one control of each kind, in this order. */
const TURNS = {
  'geoboard-monkeys': ['.gm-grid button', '.play .primary'],
  'number-cruncher': ['.nc-digit', '.play .primary', '.nc-digit', '.nc-digit', '.play .primary'],
  'grinch-heist': ['.who-lot', '.who-move'],
  'whoville-guard': ['.who-lot', '.who-move'],
};

/** Runs in the page. Playwright's own way of finding elements would double the heap, and grow as it is compiled. */
async function playGames([turn, games]: [string[], number]): Promise<void> {
  const at = (step: string) => document.querySelector(`[data-step="${step}"]`);
  async function press(selector: string): Promise<void> {
    const controls = document.querySelectorAll<HTMLElement>(selector);
    controls[Math.floor(Math.random() * controls.length)]?.click();
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  }
  for (let played = 0; played < games; played++) {
    while (!at('play')) await press('.cover .primary');
    while (!at('ending')) for (const selector of turn) await press(selector);
    // The ending's art and scores arrive.
    await new Promise((done) => setTimeout(done, 300));
  }
  await press('.cover .primary');
}

/** The bytes of JavaScript's heap, and those of them that are the browser's compiled code. */
async function heapOf(devtools: CDPSession): Promise<{ all: number; code: number }> {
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
  return { all: usedSize, code };
}

for (const [game, turn] of Object.entries(TURNS)) {
  test(`the heap after 50 games of ${game}`, async ({ page }) => {
    await openWith(page, `#/${game}`, { players: [ana], runs: [] });
    const devtools = await page.context().newCDPSession(page);
    await page.evaluate(playGames, [turn, 5]);
    const early = await heapOf(devtools);
    await page.evaluate(playGames, [turn, 45]);
    const late = await heapOf(devtools);
    const growth = (from: number, to: number): number => 100 * (to / from - 1);
    report('after 5 games', early.all / 1e6, 'MB');
    report('growth by game 50', growth(early.all, late.all), '%', { most: 10 });
    report('the same without compiled code', growth(early.all - early.code, late.all - late.code), '%', { most: 10 });
  });
}
