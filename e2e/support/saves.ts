import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { openRun } from '../../src/engine/open.ts';
import { Session } from '../../src/engine/session.ts';
import { gameOf } from '../../src/games/rules.ts';
import { hintedMove } from '../../src/games/testing/moves.ts';
import { newRecord, type RunRecord } from '../../src/play/record.ts';
import type { Saves } from '../../src/players/backup.ts';
import type { Player } from '../../src/players/player.ts';
import { atStep } from './arcade.ts';

export const ana: Player = { id: 'ana', initials: 'AN', animal: 'fox', updatedAt: 1 };
export const ben: Player = { id: 'ben', initials: 'BK', animal: 'frog', updatedAt: 1 };

const DAY = 86_400_000;
const FIRST_DAY = Date.UTC(2026, 2, 2, 12);

interface Plan {
  player?: Player;
  seed?: string;
  options?: object;
  /** Days after the 2nd of March 2026. */
  day?: number;
  /** Stops after this many moves, if the game has not ended. */
  moves?: number;
  /** Picks a move, given the one that a hint would recommend. */
  choose?: (best, view) => object;
}

/** A real run, played by the rules, as storage would hold it. */
export function playedRecord(game: string, plan: Plan = {}): RunRecord {
  const { player = ana, seed = 'tuesday', options, day = 0, moves = Infinity, choose = (best) => best } = plan;
  const session = new Session(gameOf(game), seed, options);
  while (!session.result && session.steps.length < moves) {
    // Asked of a copy, so that the run counts no hint.
    const best = hintedMove(openRun([session.game], session.toJSON()));
    const played = session.play(choose(best, session.view));
    if (!played.ok) throw new Error(`The planned move was refused: ${played.reason}`);
  }
  return newRecord({ player: player.id, chosenSeed: false }, session, FIRST_DAY + day * DAY);
}

const [{ stores }] = JSON.parse(readFileSync('e2e/fixtures/browser-store-1.json', 'utf8')).indexedDB;

/** Opens a route on a device that holds these saves. The first player is the current one. */
export async function openWith(page: Page, route: string, saves: Saves) {
  // Any file of the arcade's gives the way to its storage, and this one draws nothing.
  await page.goto('./font-license.txt');
  await page.evaluate(async (text) => {
    const { saves, stores } = JSON.parse(text);
    const opening = indexedDB.open('recess-arcade');
    opening.onupgradeneeded = () => {
      for (const { name, keyPath, indexes } of stores) {
        const store = opening.result.createObjectStore(name, { keyPath });
        for (const index of indexes) store.createIndex(index.name, index.keyPathArray);
      }
    };
    await new Promise((done) => opening.addEventListener('success', done));
    const transaction = opening.result.transaction(['players', 'runs'], 'readwrite');
    for (const { name } of stores) transaction.objectStore(name).clear();
    for (const { name } of stores) for (const record of saves[name]) transaction.objectStore(name).put(record);
    await new Promise((done) => transaction.addEventListener('complete', done));
    opening.result.close();
    localStorage.clear();
    if (saves.players[0]) localStorage.setItem('recess-arcade:player', JSON.stringify(saves.players[0].id));
  }, JSON.stringify({ saves, stores }));
  await page.goto(`./${route}`);
}

/** Opens a run in progress on its board. */
export async function openPlaying(page: Page, record: RunRecord) {
  await openWith(page, `#/${record.run.game}`, { players: [ana], runs: [record] });
  await atStep(page, 'play');
}

/** Opens a finished run's ending, as a reload does. */
export async function openEnding(page: Page, record: RunRecord) {
  await openWith(page, `#/${record.run.game}`, { players: [ana], runs: [record] });
  await atStep(page, 'difficulty');
  await page.evaluate((run) => history.replaceState({ run }, ''), record.id);
  await page.reload();
  await atStep(page, 'ending');
}

/** Everything in the database, as it is stored. */
export function stored(page: Page): Promise<Saves> {
  return page.evaluate(async () => {
    const result = (request) => new Promise((done) => request.addEventListener('success', () => done(request.result)));
    const database = await result(indexedDB.open('recess-arcade'));
    const all = (store) => result(database.transaction(store).objectStore(store).getAll());
    const saves = { players: await all('players'), runs: await all('runs') };
    database.close();
    return saves;
  });
}

export const backupFile = (text: string, name = 'backup.json') => ({
  name,
  mimeType: 'application/json',
  buffer: Buffer.from(text),
});

/** Picks a file for the backup panel that is on show. */
export async function restore(page: Page, file: ReturnType<typeof backupFile> | string) {
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: /^(Restore a backup|Restaurar una copia)$/ }).click();
  await (await choosing).setFiles(file);
}

export async function saveBackup(page: Page) {
  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save a backup' }).click();
  const download = await downloading;
  return backupFile(readFileSync(await download.path(), 'utf8'), download.suggestedFilename());
}
